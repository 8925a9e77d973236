#ifndef CLUTCH_SOURCE
#error Swift must see only the bridging header
#endif
