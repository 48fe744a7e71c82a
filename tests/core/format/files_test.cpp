#include "core/format/files.h"
#include "tests/support/effect_text.h"
#include "tests/support/test_registry.h"

#include <QTemporaryDir>
#include <QTest>
#include <csignal>
#include <sys/resource.h>
#include <sys/stat.h>

namespace driftless {

class FilesTest : public QObject {
    Q_OBJECT

    using Path = std::filesystem::path;
    using Permissions = std::filesystem::perms;

    std::optional<QTemporaryDir> scratch_;
    Path folder_;
    Path file_;

    template <typename T>
    static QString complaint(const Result<T>& result) {
        return result ? QString() : linesOf({result.error()});
    }

private slots:
    void init() {
        folder_ = scratch_.emplace().path().toStdString();
        file_ = folder_ / "\u706b and smoke.json";
        QVERIFY(writeFileAtomically(file_, "old"));
    }

    void replacesAFileAndKeepsItsPermissions() {
        const Permissions mine = Permissions::owner_read | Permissions::owner_write;
        std::filesystem::permissions(file_, mine);
        QVERIFY(writeFileAtomically(file_, "new"));
        QCOMPARE(readFile(file_).value(), "new");
        QCOMPARE(std::filesystem::status(file_).permissions(), mine);
    }

    void writesThroughLinks() {
        std::filesystem::create_symlink(file_.filename(), folder_ / "link");
        std::filesystem::create_symlink("later", folder_ / "dangling");
        QVERIFY(writeFileAtomically(folder_ / "link", "new") &&
                writeFileAtomically(folder_ / "dangling", "made"));
        QVERIFY(std::filesystem::is_symlink(folder_ / "link"));
        QCOMPARE(readFile(file_).value(), "new");
        QCOMPARE(readFile(folder_ / "later").value(), "made");
    }

    void aWriteThatFailsPartWayLeavesTheOldFileAndNothingElse() {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{1000, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const Result<void> written = writeFileAtomically(file_, std::string(100'000, 'x'));
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
        VERIFY_MENTIONS(complaint(written), "cannot be written");
        QCOMPARE(readFile(file_).value(), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder_), {}), 1);
    }

    void saysWhyItCannotWrite() {
        std::filesystem::permissions(file_, Permissions::owner_read);
        VERIFY_MENTIONS(complaint(writeFileAtomically(file_, "new")), "read-only");
        VERIFY_MENTIONS(complaint(writeFileAtomically(folder_ / "none/a", "new")), "folder does not exist");
        VERIFY_MENTIONS(complaint(writeFileAtomically(folder_, "new")), "a folder has its name");
        QCOMPARE(readFile(file_).value(), "old");
    }

    void readsOnlyRegularFiles() {
        QCOMPARE(mkfifo((folder_ / "pipe").c_str(), 0600), 0);
        VERIFY_MENTIONS(complaint(readFile(folder_ / "pipe")), "a pipe or a device");
        VERIFY_MENTIONS(complaint(readFile("/dev/zero", 100, Pipes::Read)), "a pipe or a device");
    }

    void saysWhyItCannotRead() {
        VERIFY_MENTIONS(complaint(readFile(folder_ / "none")), "cannot be read");
        VERIFY_MENTIONS(complaint(readFile(folder_)), "cannot be read");
        VERIFY_MENTIONS(complaint(readFile(file_, 2)), "larger than the limit");
    }
};

DRIFTLESS_TEST(FilesTest)

} // namespace driftless

#include "files_test.moc"
