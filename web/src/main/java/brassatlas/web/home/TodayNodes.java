package brassatlas.web.home;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.heading;
import static brassatlas.web.dom.Html.link;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.text;

import brassatlas.app.Route;
import brassatlas.app.home.TodaysDailies;
import brassatlas.store.Streak;
import brassatlas.text.DailyWords;
import brassatlas.text.HomeWords;
import brassatlas.text.PuzzleWords;
import brassatlas.web.dom.Node;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.WeekTicks;
import java.util.List;

/** Today's dailies as medals, under the week's ticks. */
final class TodayNodes {
    private TodayNodes() {}

    static Node of(List<TodaysDailies.Entry> dailies, Streak streak) {
        return element(
                "section",
                "today-section",
                div(
                        "section-head",
                        heading(2, translated(HomeWords.TODAY)),
                        WeekTicks.of(streak),
                        span("quiet", DailyWords.run(streak.run()))),
                div("medals").addEach(dailies, TodayNodes::medal));
    }

    private static Node medal(TodaysDailies.Entry entry) {
        Node face = entry.progress().isFinished()
                ? div("medal brass", Icon.CHECK.node())
                : div(
                        "medal",
                        text(entry.daily()
                                .map(daily -> PuzzleWords.size(daily.puzzle().size()))
                                .orElse("")));
        return link(
                "",
                Route.daily(entry.series(), entry.day()),
                span("unseen", HomeWords.dailySpoken(entry.series(), entry.daily(), entry.progress())),
                face.attr("style", "--filled:" + entry.percentFilled() + "%").silent(),
                element("b", "", DailyWords.name(entry.series())).silent(),
                span("quiet", HomeWords.dailyStatus(entry.daily(), entry.progress()))
                        .silent());
    }
}
