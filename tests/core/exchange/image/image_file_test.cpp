#include "core/exchange/image/image_file.h"
#include "core/exchange/image/texture_loader.h"
#include "core/format/files.h"
#include "tests/support/drawn_scenes.h"
#include "tests/support/effect_text.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>
#include <QImageWriter>
#include <QTemporaryDir>
#include <QTest>

namespace driftless {

class ImageFileTest : public QObject {
    Q_OBJECT

    static QImage ramp(QImage::Format format) {
        QImage image(19, 11, QImage::Format_ARGB32);
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                image.setPixel(x, y, qRgba(x * 13, y * 20, 200 - x * 5, 255 - x * y));
        return image.convertToFormat(format);
    }

    static std::string encodedByQt(const QImage& image, const char* format) {
        QBuffer buffer;
        image.save(&buffer, format, 95);
        return buffer.data().toStdString();
    }

    static Image decodedByQt(const std::string& bytes) {
        const QImage source =
            QImage::fromData(QByteArray::fromStdString(bytes)).convertToFormat(QImage::Format_RGBA8888);
        Image image(source.width(), source.height());
        std::memcpy(image.pixels.data(), source.constBits(), image.pixels.size() * sizeof(Rgba8));
        return image;
    }

    /// Big-endian and uncompressed: one column of two pixels.
    static std::string tiff(int extraSample, int width = 1) {
        std::string bytes("MM\0*\0\0\0\x10\x40\x20\x10\x80\x01\x02\x03\xff", 16);
        const auto put = [&](std::initializer_list<int> words) {
            for (const int word : words)
                bytes += {static_cast<char>(word >> 8), static_cast<char>(word)};
        };
        const std::vector<std::pair<int, int>> tags{{256, width}, {257, 2},          {258, 8}, {259, 1},
                                                    {262, 2},     {273, 8},          {277, 4}, {278, 2},
                                                    {279, 8},     {338, extraSample}};
        put({static_cast<int>(tags.size())});
        for (const auto& [tag, value] : tags)
            put({tag, 3, 0, 1, value, 0});
        put({0, 0});
        return bytes;
    }

    /// Lossless, 2 x 1: the same two pixels as the TIFF.
    static std::string webp() {
        return QByteArray::fromHex("5249464626000000574542505650384c190000002f010000100f70018ffd2193b60db5ddb"
                                   "d07fe07fb2123fa1f00")
            .toStdString();
    }

    /// EXIF data with nothing but an orientation.
    static std::string exif(int orientation) {
        return std::string("MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", 19) +
               static_cast<char>(orientation) + std::string(6, '\0');
    }

private slots:
    void readsEveryKindOfPng() {
        for (const QImage::Format format :
             {QImage::Format_ARGB32, QImage::Format_RGB32, QImage::Format_Indexed8, QImage::Format_Mono,
              QImage::Format_Grayscale8, QImage::Format_Grayscale16, QImage::Format_RGBA64}) {
            const std::string bytes = encodedByQt(ramp(format), "png");
            const Result<Image> image = decodeImage(bytes);
            QVERIFY(image);
            QVERIFY(largestDifference(*image, decodedByQt(bytes)) <=
                    (format == QImage::Format_Grayscale16 ? 1 : 0));
        }
    }

    void readsJpeg() {
        for (const QImage::Format format : {QImage::Format_RGB32, QImage::Format_Grayscale8}) {
            const std::string bytes = encodedByQt(ramp(format), "jpeg");
            QVERIFY(largestDifference(decodeImage(bytes).value(), decodedByQt(bytes)) <= 2);
        }
    }

    void readsTiffWithEitherAlpha() {
        QCOMPARE(decodeImage(tiff(2)).value().pixels, (std::vector<Rgba8>{0x80102040, 0xff030201}));
        QCOMPARE(decodeImage(tiff(1)).value().pixels, (std::vector<Rgba8>{0x80204080, 0xff030201}));
    }

    void readsWebp() {
        QCOMPARE(decodeImage(webp()).value().pixels, (std::vector<Rgba8>{0x80102040, 0xff030201}));
    }

    void showsEachOrientationAsQtDoes() {
        for (const char* format : {"jpeg", "tiff"}) {
            for (int turn = 0; turn < 8; ++turn) {
                QBuffer stored;
                QImageWriter writer(&stored, format);
                writer.setTransformation(static_cast<QImageIOHandler::Transformation>(turn));
                QVERIFY(writer.write(ramp(QImage::Format_RGB32)));
                std::string bytes = stored.data().toStdString();
                // Qt turns a JPEG's pixels in place of noting the turn.
                if (format == std::string("jpeg"))
                    bytes.insert(2, std::string("\xff\xe1\0\x22"
                                                "Exif\0\0",
                                                10) +
                                        exif(turn + 1));

                QBuffer read;
                read.setData(QByteArray::fromStdString(bytes));
                QImageReader reader(&read);
                reader.setAutoTransform(true);
                const Image expected = decodedByQt(encodedByQt(reader.read(), "png"));
                const Image image = decodeImage(bytes).value();
                QCOMPARE(image.width, expected.width);
                QVERIFY2(largestDifference(image, expected) <= 2, qPrintable(format + QString::number(turn)));
            }
        }
    }

    void turnsPngAndWebpToo() {
        // The chunk's checksum is that of this very content.
        std::string png = encodePng(decodeImage(webp()).value()).value();
        png.insert(33, std::string("\0\0\0\x1a"
                                   "eXIf",
                                   8) +
                           exif(6) + "\xd6\x67\x4b\x69");
        const std::string extended("RIFF\x5a\0\0\0WEBPVP8X\x0a\0\0\0\x18\0\0\0\x01\0\0\0\0\0", 30);
        for (const std::string& bytes :
             {png, extended + webp().substr(12) + std::string("EXIF\x1a\0\0\0", 8) + exif(6)}) {
            const Image image = decodeImage(bytes).value();
            QCOMPARE(image.width, 1);
            QCOMPARE(image.pixels, (std::vector<Rgba8>{0x80102040, 0xff030201}));
        }
    }

    void theLoaderRefusesTexturesOverTheBudgetUndecoded() {
        const QTemporaryDir directory;
        const std::filesystem::path folder = directory.path().toStdString();
        // Only their headers are sound, so decoding one would give a warning.
        QImage huge(8192, 8192, QImage::Format_Mono);
        huge.fill(0);
        QVERIFY(writeFileAtomically(folder / "huge.png", encodedByQt(huge, "png").substr(0, 200)));
        QVERIFY(writeFileAtomically(folder / "dot.png", encodePng({1, 1}).value()));
        Effect effect;
        effect.emitters.resize(3);
        effect.emitters[0].look.texture = "dot.png";
        effect.emitters[1].look.texture = "huge.png";
        effect.emitters[2].look.texture = "./huge.png";

        const LoadedTextures refused = TextureLoader().load(effect, folder);
        QCOMPARE(refused.textures.size(), 3U);
        QCOMPARE(refused.problems.size(), 1U);
        VERIFY_MENTIONS(linesOf(refused.problems), "have 67108865 pixels in all, and the limit is 67108864");
        effect.emitters[0].enabled = false;
        QVERIFY(!hasErrors(TextureLoader().load(effect, folder).problems));
    }

    void writesPngThatQtReadsBack() {
        const Image image = decodedByQt(encodedByQt(ramp(QImage::Format_ARGB32), "png"));
        QVERIFY(decodedByQt(encodePng(image).value()) == image);
        QVERIFY(!encodePng({}));
    }

    void refusesWhatIsTooLargeOrNoImage() {
        const QImage wide = ramp(QImage::Format_RGB32).scaled(8193, 1);
        for (const std::string& bytes : {encodedByQt(wide, "png"), encodedByQt(wide, "jpeg"), tiff(2, 8193)})
            QVERIFY(describe(decodeImage(bytes).error()).find("8193") != std::string::npos);
        QVERIFY(!decodeImage(""));
        QVERIFY(!decodeImage("<svg/>"));
    }

    void aDamagedFileIsAnErrorOrAWholeImage() {
        const QImage source = ramp(QImage::Format_ARGB32);
        for (const std::string& bytes :
             {encodedByQt(source, "png"), encodedByQt(source, "jpeg"), tiff(2), webp()}) {
            QVERIFY(!decodeImage(bytes.substr(0, bytes.size() * 3 / 4)));
            for (std::size_t place = 0; place < bytes.size(); ++place) {
                std::string damaged = bytes;
                damaged[place] ^= 0x55;
                if (const Result<Image> image = decodeImage(damaged))
                    QCOMPARE(std::ssize(image->pixels), image->width * image->height);
                else
                    QVERIFY(!describe(image.error()).empty());
            }
        }
    }

    void theLoaderWarnsOfAMissingFileAndFollowsChanges() {
        const QTemporaryDir directory;
        const std::filesystem::path folder = directory.path().toStdString();
        Effect effect;
        effect.emitters.resize(2);
        effect.emitters[1].look.texture = "dot.png";
        TextureLoader loader;

        const LoadedTextures missing = loader.load(effect, folder);
        QVERIFY(missing.textures.size() == 2 && missing.textures[0] && missing.textures[1]);
        QCOMPARE(missing.problems.size(), 1U);
        QCOMPARE(missing.problems[0].path, "emitters[1].look.texture");
        QCOMPARE(missing.problems[0].severity, Severity::Warning);

        QVERIFY(writeFileAtomically(folder / "dot.png", encodePng({2, 2}).value()));
        const LoadedTextures found = loader.load(effect, folder);
        QVERIFY(found.problems.empty());
        QVERIFY(loader.load(effect, folder).textures == found.textures);

        QVERIFY(writeFileAtomically(folder / "dot.png", encodePng({200, 200}).value()));
        QVERIFY(loader.load(effect, folder).textures[1] != found.textures[1]);
    }
};

DRIFTLESS_TEST(ImageFileTest)

} // namespace driftless

#include "image_file_test.moc"
