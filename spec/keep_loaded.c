/* Loaded under the sanitizers. The Vulkan loader unloads drivers with the last instance, after
 * which what they hold looks leaked, by a module that has no name to suppress. */
__attribute__((visibility("default"))) int dlclose(void *library)
{
    (void)library;
    return 0;
}
