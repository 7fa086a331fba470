#include "core/codegen/runtime.h"
#include "tests/support/test.h"

#include <QFile>
#include <QProcess>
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

    static QStringList checksumsIn(const QString &output)
    {
        QStringList sums;
        for (const QRegularExpressionMatch &match : QRegularExpression("=[a-p]{8}").globalMatch(output))
            sums.append(match.captured());
        return sums;
    }

    /// Builds avr.elf, and gives what would be written to flash.
    QByteArray avrImage(const QString &source) const
    {
        const bool built =
            m_scratch.run("avr-g++", {"-std=c++11", "-Os", "-mmcu=atmega644p", source, "-o", "avr.elf"}) &&
            m_scratch.run("avr-objcopy", {"-O", "binary", "avr.elf", "avr.bin"});
        return built ? m_scratch.read("avr.bin") : QByteArray();
    }

    Scratch m_scratch;

private Q_SLOTS:
    void initTestCase()
    {
        m_scratch.write("spriteyard.h", runtimeHeader());
        QVERIFY(QFile::copy(YARD_SOURCE_FOLDER "/tests/core/raster/board/every_call.cpp",
                            m_scratch.path("all.cpp")));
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
        const QStringList strict = QString("-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion "
                                           "-Wold-style-cast -Werror -fno-exceptions -fno-rtti -c all.cpp")
                                       .split(u' ');
        QCOMPARE(errorOf(m_scratch.run(call.first(), call.mid(1) + strict)), "");
    }

    void includingItCostsNothing()
    {
        if (mayBeLeftOut("avr-g++"))
            QSKIP("./dev boards installs this compiler");
        QCOMPARE(avrImage("nothing.cpp"), avrImage("bare.cpp"));
        QVERIFY(!avrImage("bare.cpp").isEmpty());
    }

    void anAvrDrawsWhatThisMachineDraws()
    {
        if (mayBeLeftOut("avr-g++") || mayBeLeftOut("simavr"))
            QSKIP("./dev boards installs the simulator");
        const Result<QByteArray> here = m_scratch.compileAndRun("all.cpp");
        QCOMPARE(errorOf(here), "");
        QCOMPARE(checksumsIn(*here).size(), 18);
        QVERIFY(!avrImage("all.cpp").isEmpty());
        QProcess simulator;
        simulator.setProcessChannelMode(QProcess::MergedChannels);
        simulator.start("simavr", {"-m", "atmega644p", "-f", "16000000", m_scratch.path("avr.elf")});
        QVERIFY(simulator.waitForFinished(120'000));
        QCOMPARE(checksumsIn(simulator.readAll()), checksumsIn(*here));
    }
};

SPRITEYARD_TEST(ToolchainsTest)

} // namespace yard

#include "toolchains_test.moc"
