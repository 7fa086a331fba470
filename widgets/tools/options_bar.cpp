#include "widgets/tools/options_bar.h"

#include "widgets/style/binder.h"

#include <QToolBar>

namespace yard {
namespace {

class OptionControls : public QObject {
    Q_DECLARE_TR_FUNCTIONS(OptionControls)

public:
    OptionControls(QToolBar &bar, Toolbox &tools)
        : QObject(&bar), m_bar(bar), m_tools(tools),
          m_options([&tools](const QString &, const ToolOptions &options) { tools.setOptions(options); })
    {
        add(ToolOption::Sides, m_options.number(tr("Sides"), 3, 64, &ToolOptions::sides, tr(" sides")));
        add(ToolOption::TextSize, m_options.number(tr("Text size"), 1, 32, &ToolOptions::textSize, "×"));
        add(ToolOption::TextAlign, m_options.choice(tr("Alignment"), {tr("Left"), tr("Center"), tr("Right")},
                                                    &ToolOptions::textAlign));
        connect(&tools, &Toolbox::changed, this, &OptionControls::refresh);
        connect(&tools, &Toolbox::optionsChanged, this, &OptionControls::refresh);
        refresh();
    }

private:
    void add(ToolOption option, QWidget *control) { m_actions.append({option, m_bar.addWidget(control)}); }

    void refresh()
    {
        m_options.show(m_tools.context().options);
        for (const auto &[option, action] : std::as_const(m_actions))
            action->setVisible(m_tools.current() && m_tools.current()->options().contains(option));
    }

    QToolBar &m_bar;
    Toolbox &m_tools;
    Binder<ToolOptions> m_options;
    QList<std::pair<ToolOption, QAction *>> m_actions;
};

} // namespace

void addToolOptions(QToolBar &bar, Toolbox &tools)
{
    new OptionControls(bar, tools);
}

} // namespace yard
