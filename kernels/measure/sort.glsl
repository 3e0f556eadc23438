/// Sorts a buffer of 32-bit numbers in place, and returns the buffer. The sort is stable, and NaN goes last.
/// @param keys        The numbers to sort.
/// @param values      = none  A buffer with a 32-bit word for each key. It is reordered along with the keys.
/// @param type        = float of [float, int, uint]  The type of the keys.
/// @param descending  = false  Whether the greatest comes first.
/// @param count       = none in [0, 1e9]  How many keys to sort, from the start of the buffer. By default, all of
///                    them.
/// @takes nothing
/// @example local noise = gpu:white_noise():render { size = { 128, 96 } }
///   return noise:write(gpu:sort(gpu:buffer { data = noise:read() }):read())
Buffer sort(Buffer keys, Buffer values, int type, bool descending, int count);
