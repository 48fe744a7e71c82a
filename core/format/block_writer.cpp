#include "core/format/block_writer.h"

namespace driftless {

BlockWriter::BlockWriter(std::string& out, char opening, std::string_view lineBreak, AnnotationRefs own)
    : out_(out), lineBreak_(lineBreak), innerBreak_(lineBreak.empty() ? "" : std::string(lineBreak) + "  "),
      own_(std::move(own)), opened_((out += opening).size()) {
    addBeside(own_, Annotation::Place::Start);
}

void BlockWriter::addAnnotation(const Annotation& annotation) {
    if (annotation.unknownKey.empty())
        out_.append(innerBreak_).append(annotation.text);
    else
        addEntry({}, [&] { out_.append(annotation.unknownKey).append(": ").append(annotation.text); });
}

void BlockWriter::close(char closing) {
    addAbove(own_, Annotation::Place::End);
    if (out_.size() > opened_)
        out_ += lineBreak_;
    out_ += closing;
}

void BlockWriter::beginEntry() {
    if (entryEnd_)
        out_.insert(*entryEnd_, lineBreak_.empty() ? ", " : ",");
    out_ += innerBreak_;
}

void BlockWriter::addAbove(const AnnotationRefs& annotations, Annotation::Place place) {
    for (const Annotation* annotation : annotations)
        if (annotation->place == place)
            addAnnotation(*annotation);
}

void BlockWriter::addBeside(const AnnotationRefs& annotations, Annotation::Place place) {
    bool lineIsOpen = true;
    for (const Annotation* comment : annotations) {
        if (comment->place != place)
            continue;
        out_.append(lineIsOpen ? std::string_view(" ") : innerBreak_).append(comment->text);
        lineIsOpen = comment->text.starts_with("/*");
    }
}

} // namespace driftless
