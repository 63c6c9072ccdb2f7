package brassatlas.web.worksheet;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.paragraph;

import brassatlas.screen.worksheet.PageStyle;
import brassatlas.text.WorksheetWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Controls;
import java.util.function.Consumer;

/** The choices of a {@link PageStyle}, which both screens offer. */
final class StyleControls {
    private StyleControls() {}

    static Node of(PageStyle style, int size, Consumer<PageStyle> restyle) {
        Node title = Controls.field(
                        "input",
                        translated(WorksheetWords.TITLE),
                        style.title(),
                        typed -> restyle.accept(style.withTitle(typed)))
                .attr("maxlength", PageStyle.LONGEST_TITLE)
                .attr("placeholder", translated(WorksheetWords.TITLE_EXAMPLE))
                .attr("dir", "auto");
        return element(
                "section",
                "card stack",
                heading(2, translated(WorksheetWords.PAGES)),
                Controls.captioned(translated(WorksheetWords.TITLE), title),
                Controls.setting(
                        translated(WorksheetWords.PER_PAGE),
                        PageStyle.PER_PAGE,
                        style.perPage(),
                        String::valueOf,
                        count -> restyle.accept(style.withPerPage(count))),
                div(
                        "",
                        Controls.toggle(
                                translated(WorksheetWords.NAME_LINE),
                                style.nameLine(),
                                on -> restyle.accept(style.withNameLine(on))),
                        Controls.toggle(
                                translated(WorksheetWords.RULES),
                                style.rules(),
                                on -> restyle.accept(style.withRules(on))),
                        style.needsSlash(size)
                                ? paragraph("quiet", translated(WorksheetWords.SLASH_NEEDED))
                                : Controls.toggle(
                                        translated(WorksheetWords.SLASH),
                                        style.slash(),
                                        on -> restyle.accept(style.withSlash(on)))));
    }
}
