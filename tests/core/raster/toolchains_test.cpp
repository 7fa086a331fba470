#include "core/codegen/runtime.h"
#include "tests/support/simulator.h"
#include "tests/support/test.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <QStandardPaths>

namespace yard {

class ToolchainsTest : public QObject {
    Q_OBJECT

    static bool mayBeLeftOut(const QString &program)
    {
        return !qEnvironmentVariableIsSet("YARD_ALL_TOOLCHAINS") &&
               QStandardPaths::findExecutable(program).isEmpty();
    }

    /// Builds avr.elf, and gives what would be written to flash.
    QByteArray avrImage(const QString &source, const QStringList &flags = {},
                        const QString &chip = "atmega2560") const
    {
        const bool built = m_scratch.run("avr-g++", flags + QStringList{"-std=c++11", "-Os", "-mmcu=" + chip,
                                                                        source, "-o", "avr.elf"}) &&
                           m_scratch.run("avr-objcopy", {"-O", "binary", "avr.elf", "avr.bin"});
        return built ? m_scratch.read("avr.bin") : QByteArray();
    }

    QStringList checksumsOnAvr(const QString &source, const QStringList &flags = {}) const
    {
        return avrImage(source, flags).isEmpty()
                   ? QStringList()
                   : checksumsIn(simulateAvr("atmega2560", m_scratch.path("avr.elf")));
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write("spriteyard.h", runtimeHeader());
        for (const QFileInfo &file :
             QDir(YARD_SOURCE_FOLDER "/tests/core/raster/board").entryInfoList(QDir::Files))
            QVERIFY(QFile::copy(file.filePath(), m_scratch.path(file.fileName())));
        m_scratch.write("nothing.cpp",
                        "#include \"spriteyard.h\"\n#include \"spriteyard.h\"\nint main() {}\n");
        m_scratch.write("bare.cpp", "int main() {}\n");
    }

    void buildsWithoutWarnings_data()
    {
        QTest::addColumn<QStringList>("call");
        for (const char *call :
             {"g++ -std=c++11 -O2", "g++ -std=c++20", "clang++ -std=c++11 -O2",
              "arm-none-eabi-g++ -std=c++11 -Os -mcpu=cortex-m0 -mthumb",
              "arm-none-eabi-g++ -std=c++11 -O2 -mcpu=arm7tdmi", "avr-g++ -std=c++11 -Os -mmcu=atmega644p"})
            QTest::newRow(call) << QString(call).split(u' ');
    }

    void buildsWithoutWarnings()
    {
        QFETCH(QStringList, call);
        if (mayBeLeftOut(call.first()))
            QSKIP("./dev boards installs this compiler");
        const QStringList strict =
            QString("-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion "
                    "-Wold-style-cast -Werror -fno-exceptions -fno-rtti -c every_call.cpp")
                .split(u' ');
        QCOMPARE(errorOf(m_scratch.run(call.first(), call.mid(1) + strict)), "");
        QCOMPARE(errorOf(m_scratch.run(
                     call.first(), call.mid(1) + strict.first(strict.size() - 2) +
                                       QStringList{"-fsyntax-only", "every_target.cpp", "every_hit.cpp"})),
                 "");
    }

    void includingItCostsNothing()
    {
        if (mayBeLeftOut("avr-g++"))
            QSKIP("./dev boards installs this compiler");
        QCOMPARE(avrImage("nothing.cpp"), avrImage("bare.cpp"));
        QVERIFY(!avrImage("bare.cpp").isEmpty());
    }

    void anAvrDrawsWhatThisMachineDraws_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QStringList>("flags");
        QTest::addColumn<int>("count");
        QTest::newRow("calls") << "every_call.cpp" << QStringList() << 18;
        QTest::newRow("calls, linked as Arduino does")
            << "every_call.cpp" << QStringList{"-flto", "-Wl,--gc-sections"} << 18;
        QTest::newRow("targets") << "every_target.cpp" << QStringList() << 22;
        QTest::newRow("hits") << "every_hit.cpp" << QStringList() << 3;
    }

    void anAvrDrawsWhatThisMachineDraws()
    {
        QFETCH(QString, source);
        QFETCH(QStringList, flags);
        QFETCH(int, count);
        if (mayBeLeftOut("avr-g++") || mayBeLeftOut("simavr"))
            QSKIP("./dev boards installs the simulator");
        const Result<QByteArray> here = m_scratch.compileAndRun(source);
        QCOMPARE(errorOf(here), "");
        QCOMPARE(checksumsIn(*here).size(), count);
        QCOMPARE(checksumsOnAvr(source, flags), checksumsIn(*here));
        // Each of its trials must have no faults.
        if (source != "every_call.cpp")
            QCOMPARE(checksumsIn(*here).count(checksumText(0)), count / 2);
    }

    void theSineIsRightBesideMuchDataInFlash()
    {
        if (mayBeLeftOut("avr-g++") || mayBeLeftOut("simavr"))
            QSKIP("./dev boards installs the simulator");
        m_scratch.write("sine.cpp", R"(#include "spriteyard.h"
            #include "console.h"
            #define BULK(name) extern const char name[30000] SPRITEYARD_FLASH __attribute__((used)) = {1};
            BULK(a) BULK(b) BULK(c)
            volatile int angle = 700;
            int main() { printChecksum(spriteyard::Angle(angle).sine()); finish(); }
            BULK(d) BULK(e) BULK(f))");
        QCOMPARE(checksumsOnAvr("sine.cpp"), QStringList{checksumText(3600)});
        QCOMPARE(checksumsOnAvr("sine.cpp", {"-flto"}), QStringList{checksumText(3600)});
    }

    void smallOnlyLeavesOutCodeAndDrawsSmallThingsAlike()
    {
        if (mayBeLeftOut("avr-g++") || mayBeLeftOut("simavr"))
            QSKIP("./dev boards installs the simulator");
        m_scratch.write("small.cpp", R"(#include "spriteyard.h"
            #include "console.h"
            #include "trial_art.h"
            using namespace spriteyard;
            uint8_t pages[32 * 4];
            volatile int angle = 700;
            int main() {
                const MonoPageTarget screen(pages, 32, 32);
                const Pose pose(9, 20, Angle(angle), Percent(angle / 4));
                drawTurned(screen, packedSprite<2>(inFlash(trials::noise), 16, 16), pose);
                drawShape(screen, inFlash(trials::shapes), pose, Pen(0));
                for (const uint8_t column : pages)
                    printChecksum(column);
                finish();
            })");
        const QStringList smallOnly{"-DSPRITEYARD_SMALL_ONLY"};
        QCOMPARE(checksumsOnAvr("small.cpp", smallOnly), checksumsIn(*m_scratch.compileAndRun("small.cpp")));
        QVERIFY(avrImage("small.cpp", smallOnly).size() + 2000 < avrImage("small.cpp").size());
    }

    void allDrawingCallsFitInTenThousandBytes()
    {
        if (mayBeLeftOut("avr-g++"))
            QSKIP("./dev boards installs this compiler");
        const auto bytesWith = [this](const QString &flag) {
            const QStringList flags{
                "-flto", "-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections", "-I.", flag};
            return avrImage(YARD_SOURCE_FOLDER "/tests/bench/avr/flash.cpp", flags, "atmega32u4").size();
        };
        const qsizetype bytes = bytesWith("-UBARE") - bytesWith("-DBARE");
        QVERIFY2(bytes > 0 && bytes <= 10'000, QByteArray::number(bytes));
    }

    void anEsp8266ReadsItsFlashInWords()
    {
        const Result<QByteArray> calls = m_scratch.compileAndRun("every_call.cpp", {"-DESP8266", "-O2"});
        QCOMPARE(errorOf(calls), "");
        QCOMPARE(*calls, *m_scratch.compileAndRun("every_call.cpp"));
    }

    void otherHeadersMacrosDoNoHarm()
    {
        // As X11, Arduino and Windows define them.
        m_scratch.write("macros.cpp", R"(#define None 0L
            #define Status int
            #define Bool int
            #define Above 0
            #define Below 1
            #define min(a, b) ((a) < (b) ? (a) : (b))
            #define max(a, b) ((a) > (b) ? (a) : (b))
            #define abs(x) ((x) > 0 ? (x) : -(x))
            #define bit(b) (1UL << (b))
            #define word(...) makeWord(__VA_ARGS__)
            #define near
            #define far
            #define small char
            #include "every_target.cpp"
            static_assert(int(spriteyard::Flip::None) == 0 && None == 0, "both work");)");
        QCOMPARE(errorOf(m_scratch.run(YARD_COMPILER, {"-std=c++11", "-fsyntax-only", "macros.cpp"})), "");
    }
};

SPRITEYARD_TEST(ToolchainsTest)

} // namespace yard

#include "toolchains_test.moc"
