#include "core/format/effect_file.h"
#include "tests/portable/checks.h"

#include <driftless/driftless.hpp>

#include <random>

namespace driftless {
namespace {

namespace fs = std::filesystem;

/// No code page of Windows has all of these letters. The compiler spells the second form, so a wrong
/// conversion cannot undo itself.
constexpr const char* foreignName = "\xc3\xa9\xd0\xb6\xe7\x81\xab\xf0\x9f\x94\xa5";
constexpr const char16_t* foreignNameInUtf16 = u"\u00e9\u0436\u706b\U0001f525";

class ScratchFolder {
public:
    ScratchFolder() { fs::create_directories(root_ / foreignNameInUtf16); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        fs::remove_all(root_, ignored);
    }

    fs::path path() const { return root_ / foreignNameInUtf16; }
    std::string utf8() const { return utf8Of(root_) + "/" + foreignName; }

private:
    fs::path root_ = fs::temp_directory_path() / fmt::format("driftless-test-{}", std::random_device()());
};

void checkUtf8Paths() {
    const ScratchFolder folder;
    const std::string image = std::string(foreignName) + ".png";
    const std::string text = R"({"format": "driftless-effect", "version": 1, "name": "Found",
        "emitters": [{"name": "a", "look": {"texture": ")" +
                             image + "\"}}]}";
    checkEqual("Whether the effect was written",
               writeFileAtomically(folder.path() / "a.json", text).has_value(), true);
    checkEqual("Whether the image was written",
               writeFileAtomically(pathFromUtf8(folder.utf8() + "/" + image), "pixels").has_value(), true);
    const fs::path imageFile = (folder.path() / foreignNameInUtf16).concat(".png");
    checkEqual("Whether the image has its name", fs::exists(imageFile), true);

    for (const runtime::Effect& effect : {runtime::Effect::fromFile(folder.utf8() + "/a.json"),
                                          runtime::Effect::fromMemory(text, folder.utf8().c_str())}) {
        checkEqual("The effect's name", std::string(effect.info().name), "Found");
        checkEqual("The warnings", std::string(effect.info().warnings), "");
        const char* path = effect.texture(0).path;
        checkEqual("The texture's file",
                   readFile(pathFromUtf8(path != nullptr ? path : "")).value_or("missing"), "pixels");
    }

    char error[512] = {};
    DriftlessEffect* effect = nullptr;
    const std::string invalid = folder.utf8() + "/\xff\xfe.json";
    checkEqual("The status for a path that is not UTF-8",
               driftless_effect_load_file(invalid.c_str(), &effect, error, sizeof error),
               int{DRIFTLESS_ERROR_EFFECT});
}

void checkAtomicSaves() {
    const ScratchFolder folder;
    const fs::path file = folder.path() / foreignNameInUtf16;
    const auto save = [&](std::string_view bytes) { return writeFileAtomically(file, bytes).has_value(); };
    // In text mode, Windows would change the line ends and stop at the last byte.
    const std::string second = "second\n\r\n\x1a.";
    checkEqual("Whether a new file was saved", save("the first text"), true);
    checkEqual("Whether it was replaced", save(second), true);
    checkEqual("Its text", readFile(file).value_or("missing"), second);
    checkEqual("Its size", fs::file_size(file), second.size());

    fs::permissions(file, fs::perms::owner_read);
    checkEqual("Whether a read-only file was replaced", save("third"), false);
    checkEqual("The text after that refusal", readFile(file).value_or("missing"), second);
    fs::permissions(file, fs::perms::owner_all);

    checkEqual("Whether a folder was replaced", writeFileAtomically(folder.path(), "text").has_value(),
               false);
    checkEqual("The count of files left", std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

} // namespace

void testFiles() {
    checkUtf8Paths();
    checkAtomicSaves();
}

} // namespace driftless
