#include "core/codegen/runtime.h"

#include <QResource>

namespace yard {

QByteArray runtimeHeader()
{
    return QResource(":/spriteyard.h").uncompressedData();
}

} // namespace yard
