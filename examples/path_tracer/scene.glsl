// What a path does at each step, shared by the wavefront stages and the single kernel.
#include <hash.glsl>

struct Sphere {
    vec3 center;
    float radius;
    vec3 color;
    float glow;  // emission, as a multiple of its colour
    float gloss; // the probability of a specular bounce, and not a diffuse one
    float glass; // the refractive index; 0 if it is opaque
};

uniform Scene {
    Sphere spheres[32];
    int sphere_count;
    vec3 zenith, nadir;
    vec3 eye, target;
    float focal_length; // in units of the film's height
};
layout(push_constant) uniform Pass { int seed; };

// The sum of every path's light. A pixel has one path at a time, so adding needs no atomics.
layout(rgba32f) uniform image2D film;

struct Ray {
    vec3 origin;
    uint pixel;
    vec3 direction;
    uint state;  // the state of its random number generator
    vec3 weight; // the path's throughput; zero once the path has ended
    int hit;     // the index of a sphere, or SKY
};
const int SKY = -1;

float random(inout Ray ray) {
    ray.state = umbra_hash(ray.state + 1);
    return umbra_random(ray.state);
}

ivec2 place_of(uint pixel) {
    return ivec2(pixel % imageSize(film).x, pixel / imageSize(film).x);
}

bool is_alive(Ray ray) {
    return ray.weight != vec3(0);
}

Ray generate(uint pixel) {
    Ray ray = Ray(eye, pixel, vec3(0), umbra_hash(place_of(pixel), seed), vec3(1), SKY);
    vec2 size = imageSize(film), within = vec2(random(ray), random(ray));
    vec2 on_film = (place_of(pixel) + within - size / 2.0) / size.y;
    vec3 ahead = normalize(target - eye), right = normalize(cross(ahead, vec3(0, 1, 0)));
    ray.direction = normalize(focal_length * ahead + on_film.x * right + on_film.y * cross(ahead, right));
    return ray;
}

// Moves the ray's origin to the first thing in its way.
void intersect(inout Ray ray) {
    float nearest = 1e9;
    ray.hit = SKY;
    for (int i = 0; i < sphere_count; i++) {
        vec3 to_center = spheres[i].center - ray.origin;
        float along = dot(to_center, ray.direction), aside = length(to_center - along * ray.direction);
        if (aside >= spheres[i].radius)
            continue;
        float half_chord = sqrt((spheres[i].radius - aside) * (spheres[i].radius + aside));
        float away = along > half_chord ? along - half_chord : along + half_chord;
        if (away > 0.0 && away < nearest) {
            nearest = away;
            ray.hit = i;
        }
    }
    ray.origin += nearest * ray.direction;
}

// A point on the unit sphere that touches the surface, which gives cosine-weighted directions.
vec3 scatter(inout Ray ray, vec3 normal) {
    float z = 2.0 * random(ray) - 1.0, turn = radians(360.0) * random(ray);
    return normalize(normal + 0.9999 * vec3(sqrt(1.0 - z * z) * vec2(cos(turn), sin(turn)), z));
}

// Reflects or refracts, by Schlick's approximation.
vec3 meet_glass(inout Ray ray, vec3 normal, float ratio) {
    vec3 through = refract(ray.direction, normal, ratio);
    float head_on = pow(abs(1.0 - ratio) / (1.0 + ratio), 2.0);
    float grazing = clamp(1.0 + dot(ratio > 1.0 ? through : ray.direction, normal), 0.0, 1.0);
    bool reflects = through == vec3(0) || random(ray) < mix(head_on, 1.0, pow(grazing, 5.0));
    return reflects ? reflect(ray.direction, normal) : through;
}

void end_in_light(inout Ray ray, vec3 light) {
    ivec2 at = place_of(ray.pixel);
    imageStore(film, at, imageLoad(film, at) + vec4(ray.weight * light, 0));
    ray.weight = vec3(0);
}

// Ends the path at a light, or turns it into its next ray.
void shade(inout Ray ray) {
    if (ray.hit == SKY) {
        end_in_light(ray, mix(nadir, zenith, 0.5 + 0.5 * ray.direction.y));
        return;
    }
    Sphere sphere = spheres[ray.hit];
    if (sphere.glow > 0.0) {
        end_in_light(ray, sphere.glow * sphere.color);
        return;
    }
    vec3 outward = normalize(ray.origin - sphere.center);
    bool enters = dot(ray.direction, outward) < 0.0;
    vec3 normal = enters ? outward : -outward;
    if (sphere.glass > 0.0)
        ray.direction = meet_glass(ray, normal, enters ? 1.0 / sphere.glass : sphere.glass);
    else if (random(ray) < sphere.gloss)
        ray.direction = reflect(ray.direction, normal);
    else
        ray.direction = scatter(ray, normal);
    ray.direction = normalize(ray.direction);
    // The ray starts slightly off the surface, or rounding would make it hit the same spot again.
    ray.origin = sphere.center + outward * (sphere.radius + 1e-3 * sign(dot(ray.direction, outward)));
    ray.weight *= sphere.color;
}
