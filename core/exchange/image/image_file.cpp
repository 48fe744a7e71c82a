#include "core/exchange/image/image_file.h"
