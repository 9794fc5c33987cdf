/* Stands in for the header that the configure script would write. */
#include <stdint.h>
