#include "ui/shell/application.h"
