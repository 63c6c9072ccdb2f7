package brassatlas.web.logbook;

import static brassatlas.text.Message.translated;
import static brassatlas.web.dom.Html.button;
import static brassatlas.web.dom.Html.div;
import static brassatlas.web.dom.Html.element;
import static brassatlas.web.dom.Html.span;
import static brassatlas.web.dom.Html.when;

import brassatlas.app.Host;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.logbook.Playback;
import brassatlas.app.logbook.ReplayPresenter;
import brassatlas.app.play.RaceForm;
import brassatlas.game.Board;
import brassatlas.game.Event;
import brassatlas.input.Key;
import brassatlas.store.Recording;
import brassatlas.text.BoardWords;
import brassatlas.text.MoveWords;
import brassatlas.text.RaceWords;
import brassatlas.text.RecordWords;
import brassatlas.text.ReviewWords;
import brassatlas.web.board.BoardNodes;
import brassatlas.web.dom.Node;
import brassatlas.web.play.RaceDialog;
import brassatlas.web.shell.MessageScreen;
import brassatlas.web.shell.Screen;
import brassatlas.web.ui.Controls;
import brassatlas.web.ui.Icon;
import brassatlas.web.ui.Pages;
import java.util.Optional;

/** Draws a {@link ReplayPresenter}: the board, and beside it the replay's controls or a moment of the review. */
public final class ReplayScreen implements Screen {
    private final Host host;
    private final ReplayPresenter replay;
    private Optional<RaceForm> race = Optional.empty();
    private boolean racing;

    private ReplayScreen(Services services, ReplayPresenter replay) {
        host = services.host();
        this.replay = replay;
        // Whether a chart's time is a record depends on the published ones.
        services.loadRecords(() -> {
            race = RaceForm.of(services, replay.recording());
            host.redraw();
        });
    }

    public static Screen at(Services services, Route route) {
        return ReplayPresenter.at(services, route)
                .<Screen>map(replay -> new ReplayScreen(services, replay))
                .orElseGet(() -> new MessageScreen(
                        () -> translated(ReviewWords.GONE_TITLE), () -> translated(ReviewWords.GONE)));
    }

    @Override
    public String title() {
        return replay.isReview() ? translated(ReviewWords.REVIEW) : translated(ReviewWords.REPLAY);
    }

    @Override
    public Node view() {
        Recording recording = replay.recording();
        String name = RecordWords.boardName(
                recording.save().origin(), recording.puzzle().game());
        Node raceButton = when(
                race,
                form -> Controls.iconButton(
                        Icon.FLAG, translated(RaceWords.RACE), RaceDialog.opening(form, () -> racing = true)));
        Node side = replay.chosen().isPresent()
                ? new MomentNodes(replay).chosen(replay.chosen().getAsInt())
                : div("replay-side", controls(), new MomentNodes(replay).list()).flag("data-scrolls", true);
        return element(
                "main",
                "replay",
                Pages.header(title(), name, this::leaveScreen, raceButton),
                div("replay-board", BoardNodes.still(replay.board(), BoardWords.boardName(recording.puzzle()))),
                side,
                when(race.filter(form -> racing), form -> RaceDialog.of(form, host, () -> racing = false)));
    }

    @Override
    public void back() {
        if (!replay.back()) {
            leaveScreen();
        }
    }

    @Override
    public boolean onKey(Key key) {
        int by = key.name().equals("ArrowRight") ? 1 : key.name().equals("ArrowLeft") ? -1 : 0;
        if (by == 0 || key.alt()) {
            return false;
        }
        replay.walk().ifPresentOrElse(walk -> walk.turn(by), () -> step(by));
        return true;
    }

    @Override
    public void leave() {
        replay.leave();
    }

    private void leaveScreen() {
        host.back(Place.SAVES.route());
    }

    private void step(int by) {
        Board before = replay.playback().frame().board();
        replay.seek(replay.playback().step() + by);
        Playback.Frame frame = replay.playback().frame();
        host.announce(MoveWords.change(before, by < 0 ? Event.Mark.UNDO : frame.mark(), frame.board()));
    }

    private Node controls() {
        Playback playback = replay.playback();
        String position = ReviewWords.position(playback.step(), playback.steps());
        Event.Mark mark = playback.frame().mark();
        String aside =
                replay.showsHeat() ? translated(ReviewWords.HEAT) : mark == null ? position : ReviewWords.event(mark);
        Node scrubber = element("input", "")
                .attr("type", "range")
                .attr("max", playback.steps())
                .attr("value", playback.step())
                .named(translated(ReviewWords.SCRUBBER))
                .attr("aria-valuetext", position)
                .on(
                        "input",
                        event -> replay.seek(Integer.parseInt(event.getTarget().getValue())));
        Node marks = div("scrub-marks")
                .silent()
                .addEach(
                        replay.moments(),
                        moment -> MomentNodes.mark(moment)
                                .attr("style", "--at:" + moment.step() * 1000 / playback.steps()));
        boolean playing = playback.isPlaying();
        return div(
                "",
                div(
                        "replay-clock",
                        element("b", "", ReviewWords.clock(playback.frame().millis())),
                        span("quiet", aside)),
                div("scrub", marks, scrubber),
                div(
                        "replay-buttons",
                        Controls.iconButton(Icon.BACK, translated(ReviewWords.EARLIER), () -> step(-1)),
                        button("button primary", replay::togglePlaying, (playing ? Icon.PAUSE : Icon.PLAY).node())
                                .named(playing ? translated(ReviewWords.STOP) : translated(ReviewWords.PLAY))
                                .focusOnArrival(),
                        Controls.iconButton(Icon.FORWARD, translated(ReviewWords.LATER), () -> step(1)),
                        button("button plain", playback::nextSpeed, ReviewWords.speed(playback.speed()))));
    }
}
