#pragma once

#include "core/format/effect_file.h"

#include <QString>

namespace driftless {

/// Reads an effect from the members that follow "format" and "version".
inline ReadEffect readMembers(const std::string& members) {
    return readEffect(R"({"format": "driftless-effect", "version": 1, )" + members + "}");
}

/// Each problem on a line, as the command line prints them.
inline QString linesOf(const Problems& problems) {
    std::string lines;
    for (const Problem& problem : problems)
        lines += describe(problem) + '\n';
    return QString::fromStdString(lines);
}

} // namespace driftless

#define VERIFY_MENTIONS(text, words) QVERIFY2(QString(text).contains(words), qPrintable(QString(text)))
