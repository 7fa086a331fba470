#include "tests/support/test.h"

#include <QStringLiteral>

namespace yard {

class PackageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRuntimeIsFetchedWithoutQt()
    {
        const Scratch scratch;
        scratch.write("CMakeLists.txt",
                      "cmake_minimum_required(VERSION 3.25)\nproject(Game CXX)\ninclude(FetchContent)\n"
                      "FetchContent_Declare(Spriteyard SOURCE_DIR \"" YARD_SOURCE_FOLDER
                      "\")\nFetchContent_MakeAvailable(Spriteyard)\n"
                      "add_executable(game game.cpp)\ntarget_link_libraries(game Spriteyard::runtime)\n");
        scratch.write(
            "game.cpp",
            "#include <spriteyard.h>\nint main() { return spriteyard::Angle(1024).sine() - 4096; }\n");
        QCOMPARE(errorOf(scratch.run(YARD_CMAKE, {"-B", "build", "-G", YARD_GENERATOR,
                                                  "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON",
                                                  "-DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON"})),
                 "");
        QCOMPARE(errorOf(scratch.run(YARD_CMAKE, {"--build", "build"})), "");
        QCOMPARE(errorOf(scratch.run(scratch.path("build/game"), {})), "");
    }

    void aGameBuildsAgainstTheInstalledPackage()
    {
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
        QSKIP("a plain program cannot link the instrumented library");
#endif
#endif
        const Scratch scratch;
        scratch.write("CMakeLists.txt", R"(
            cmake_minimum_required(VERSION 3.16)
            project(Game CXX)
            set(CMAKE_CXX_STANDARD 11)
            find_package(Spriteyard REQUIRED COMPONENTS simd)
            add_executable(game game.cpp)
            target_link_libraries(game Spriteyard::simd))");
        scratch.write("game.cpp", R"(
            #include <spriteyard_simd.h>
            #include <stdio.h>
            int main() {
                using namespace spriteyard;
                const uint8_t art[] = {'a', 'b'};
                uint8_t screen[40] = {};
                drawSprite(Target(screen, 40, 1), simd::PreparedSprite(Sprite(art, 2, 1)), Pose(20, 0, Angle(), Percent(2000)));
                fwrite(screen, 1, 40, stdout);
            })");
        const QList<QStringList> steps{{"--install", YARD_BUILD_FOLDER, "--prefix", scratch.path("prefix")},
                                       {"-B", "build", "-G", YARD_GENERATOR,
                                        QStringLiteral("-DCMAKE_CXX_COMPILER=") + YARD_COMPILER,
                                        "-DCMAKE_PREFIX_PATH=" + scratch.path("prefix")},
                                       {"--build", "build"}};
        for (const QStringList &step : steps)
            QCOMPARE(errorOf(scratch.run(YARD_CMAKE, step)), "");
        QCOMPARE(*scratch.run(scratch.path("build/game"), {}), QByteArray(20, 'a') + QByteArray(20, 'b'));
    }
};

SPRITEYARD_TEST(PackageTest)

} // namespace yard

#include "package_test.moc"
