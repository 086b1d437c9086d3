/* For leaving out long work that the plain build tests, and that shorter tests reach too. */
#pragma once

#ifdef __SANITIZE_ADDRESS__
enum { SANITIZED = 1 };
#else
enum { SANITIZED = 0 };
#endif
