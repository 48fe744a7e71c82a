#include "ui/shell/application.h"

int main(int argc, char** argv) {
    return driftless::runEditor(argc, argv);
}
