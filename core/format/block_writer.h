#pragma once

#include "core/effect/annotations.h"

#include <optional>

namespace driftless {

using AnnotationRefs = std::vector<const Annotation*>;

/// Writes a JSON object or array with its commas, and with the annotations that stand around its entries.
class BlockWriter {
public:
    /// `lineBreak` is a line feed and the indentation of the brackets, or empty for a block on one line,
    /// which can hold no comment. Of `own`, the annotations at the start and at the end are written.
    BlockWriter(std::string& out, char opening, std::string_view lineBreak, AnnotationRefs own);

    /// The `lineBreak` for a block inside this one.
    const std::string& innerBreak() const { return innerBreak_; }

    /// `writeText` appends the entry. Of `around`, the annotations before and after it are written.
    template <typename WriteText>
    void addEntry(const AnnotationRefs& around, const WriteText& writeText) {
        addAbove(around, Annotation::Place::Before);
        beginEntry();
        writeText();
        entryEnd_ = out_.size();
        addBeside(around, Annotation::Place::After);
    }
    /// On a line of its own.
    void addAnnotation(const Annotation& annotation);
    void close(char closing);

private:
    void beginEntry();
    void addAbove(const AnnotationRefs& annotations, Annotation::Place place);
    void addBeside(const AnnotationRefs& annotations, Annotation::Place place);

    std::string& out_;
    std::string_view lineBreak_;
    std::string innerBreak_;
    AnnotationRefs own_;
    std::size_t opened_;
    std::optional<std::size_t> entryEnd_; ///< where the comma goes if another entry follows
};

} // namespace driftless
