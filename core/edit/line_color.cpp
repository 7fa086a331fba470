#include "core/edit/line_color.h"

namespace yard {

std::optional<ColorIndex> lineColorIn(const Editor &editor)
{
    if (editor.shape())
        return editor.shape()->color;
    if (const Layer *layer = editor.layer();
        layer && (!layer->showsItem() || editor.document().shape(layer->item)))
        return layer->color;
    return editor.part() ? std::optional(editor.part()->color) : std::nullopt;
}

void setLineColor(Editor &editor, ColorIndex color)
{
    Item::Content content = editor.item()->content;
    if (Rig *rig = std::get_if<Rig>(&content))
        rig->parts[rig->indexOf(editor.selection().part)].color = color;
    else if (Scene *scene = std::get_if<Scene>(&content))
        scene->layers[scene->indexOf(editor.selection().layer)].color = color;
    else
        std::get<Shape>(content).color = color;
    editor.apply(Editor::tr("Change Line Color"), editor.withContent(content), Editor::Merge::WithRepeats);
}

} // namespace yard
