#include "tests/support/test.h"

#include <QApplication>
#include <QSettings>

#include <map>
#include <memory>

#include <QCoreApplication>

namespace yard {
namespace {

std::map<QString, QObject *(*)()> &registry()
{
    static std::map<QString, QObject *(*)()> tests;
    return tests;
}

} // namespace

bool registerTest(const char *file, QObject *(*create)()) noexcept
{
    return registry().emplace(QString(file).section("tests/", -1).remove("_test.cpp"), create).second;
}

} // namespace yard

int main(int argc, char **argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QTemporaryDir settings;
    qputenv("XDG_RUNTIME_DIR", settings.path().toLocal8Bit());
    // A process that a test starts shares its parent's data folder.
    if (!qEnvironmentVariableIsSet("YARD_PROJECT"))
        qputenv("XDG_DATA_HOME", settings.filePath("data").toLocal8Bit());
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("Spriteyard");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());

    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto found = yard::registry().find(arguments.value(0));
    if (found == yard::registry().end()) {
        qWarning("Usage: yard_tests PATH [Qt Test options], with a PATH such as core/model/split");
        return 2;
    }
    const std::unique_ptr<QObject> test(found->second());
    return QTest::qExec(test.get(), arguments);
}
