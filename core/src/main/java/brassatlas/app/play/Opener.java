package brassatlas.app.play;

import static brassatlas.text.Message.translated;

import brassatlas.app.EngineCall;
import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.app.Services;
import brassatlas.app.live.LiveBoard;
import brassatlas.engine.ExamineRequest;
import brassatlas.engine.ReadRequest;
import brassatlas.engine.Request;
import brassatlas.format.PuzzleCode;
import brassatlas.game.BoardId;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.Origin;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.puzzle.Puzzle;
import brassatlas.puzzle.Recipe;
import brassatlas.store.Chart;
import brassatlas.store.Progress;
import brassatlas.store.Races;
import brassatlas.store.Summary;
import brassatlas.text.OpeningWords;
import brassatlas.text.ShellWords;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Opens the board that a route names. Nothing is stored until the puzzle has been proved. */
public final class Opener {
    private static final String TODAY = "today";

    private final Services services;
    private final BoardSupply supply;
    private final Route route;
    private Opening opening = new Opening.Waiting(false);
    private final Optional<Assignment> assignment;
    private final EngineCall engineCall;
    private final LateRating rating;
    private boolean left;
    private boolean knowsAtlas = true;
    private boolean justDealt;
    private boolean inView = true;
    private @Nullable Runnable onceInView;

    public Opener(Services services, BoardSupply supply, Route route) {
        this.services = services;
        this.engineCall = new EngineCall(services);
        this.rating = new LateRating(services);
        this.supply = supply;
        this.route = route;
        this.assignment = Assignment.of(route);
    }

    public Opening opening() {
        return opening;
    }

    /** Opens a chart's puzzle as any other, without its records and their rules. */
    public void ignoreAtlas() {
        knowsAtlas = false;
    }

    public void start() {
        opening = new Opening.Waiting(false);
        switch (route.place()) {
            case MATHRAX -> startChart();
            case DAILY -> openDaily(route.detail());
            case CALCUDOKU -> continueOrDeal(Game.CALCUDOKU);
            case SEALED -> continueOrDeal(Game.SEALED);
            case NEW -> dealKind(route.detail());
            default ->
                read(
                        assignment.isPresent()
                                ? route.detail().substring(0, route.detail().indexOf('/'))
                                : route.detail());
        }
    }

    /** As {@link #start} for a chart's route. It needs no engine, and so less of the page's program. */
    public void startChart() {
        opening = new Opening.Waiting(false);
        services.catalog()
                .atlas(
                        atlas -> {
                            for (Chart chart : atlas.charts()) {
                                if (route.detail().equals(String.valueOf(chart.number()))) {
                                    open(chart);
                                    return;
                                }
                            }
                            refuse(
                                    Opening.Cause.NO_CHART,
                                    () -> OpeningWords.noChart(atlas.charts().size()));
                        },
                        this::failToLoad);
    }

    /** A clock starts when its board is first shown, so a board opened in a background tab waits for its player. */
    public void setInView(boolean inView) {
        this.inView = inView;
        Runnable waiting = onceInView;
        if (inView && waiting != null) {
            onceInView = null;
            waiting.run();
        }
    }

    public void leave(Route next) {
        left = true;
        supply.cancel();
        engineCall.cancel();
        rating.cancel();
        if (opening instanceof Opening.Open open
                && !services.heldFinish().hold(open.play().liveBoard(), next)) {
            open.play().leave();
            if (justDealt && next.place() == Place.PLAY) {
                // A board that was passed over for another would only clutter the saves.
                open.play().liveBoard().discardIfUntouched();
            }
        }
    }

    private void open(Chart chart) {
        services.loadRecords(services.host()::redraw);
        Origin origin = new Origin.Chart(chart.number());
        services.catalog()
                .prove(
                        chart,
                        proved ->
                                begin(proved, origin, liveBoard -> PlayPresenter.ofChart(services, liveBoard, supply)),
                        this::failToLoad);
    }

    private void openDaily(String detail) {
        int slash = detail.indexOf('/');
        String date = slash < 0 ? TODAY : detail.substring(slash + 1);
        Optional<DailySeries> series = DailySeries.withId(slash < 0 ? detail : detail.substring(0, slash));
        Optional<Day> day = date.equals(TODAY) ? Optional.of(services.time().today()) : Day.parse(date);
        if (series.isEmpty() || day.isEmpty()) {
            refuse(Opening.Cause.NO_DAILY, () -> translated(OpeningWords.NOT_A_DAILY));
            return;
        }
        if (date.equals(TODAY)) {
            // A reload after midnight must bring back the board in play.
            services.host().rewriteAddress(Route.daily(series.get(), day.get()));
        }
        openDaily(series.get(), day.get());
    }

    private void openDaily(DailySeries series, Day day) {
        Day today = services.time().today();
        // A friend in the east may have sent tomorrow's, and a player may have flown west with a daily begun.
        boolean raced = Races.mayHave(services.library(), new BoardId(new Origin.Daily(series, day), ""));
        if (day.isAfter(raced ? today.plusDays(1) : today)
                && services.library().daily(series, day).kind() == Progress.Kind.UNTOUCHED) {
            refuse(Opening.Cause.NO_DAILY, () -> OpeningWords.notYet(day));
        } else {
            services.catalog()
                    .daily(
                            series,
                            day,
                            found -> found.ifPresentOrElse(
                                    daily -> examine(daily.puzzle(), new Origin.Daily(series, day)),
                                    () -> refuse(Opening.Cause.NO_DAILY, () -> OpeningWords.notPublished(day))),
                            this::failToLoad);
        }
    }

    private void continueOrDeal(Game game) {
        Optional<Summary> unfinished = services.library().newestUnfinished(game);
        if (unfinished.isPresent()) {
            openAt(Route.play(unfinished.get().puzzle()));
        } else {
            deal(supply.remembered(game));
        }
    }

    /** Reads {@code <game>/<size>/<level>}. The player's other choices for that game stay. */
    private void dealKind(String detail) {
        for (Game game : Game.values()) {
            for (Level level : NewBoard.LEVELS) {
                for (int size = Puzzle.MIN_SIZE; size <= Puzzle.LARGEST_SIZE; size++) {
                    if (detail.equals(game.id() + "/" + size + "/" + level.id())
                            && Recipe.isOffered(game, size, level)) {
                        Order last = supply.remembered(game).withSize(size);
                        // Choosing a level ends the beginner's cages, so an equal one is not chosen again.
                        deal(last.level() == level ? last : last.withLevel(level));
                        return;
                    }
                }
            }
        }
        read(detail);
    }

    private void deal(Order order) {
        opening = new Opening.Waiting(true);
        supply.deal(order, this::openAt, reason -> refuse(Opening.Cause.NOT_DEALT, reason));
    }

    /** The address names the very board, so that a reload brings it back even once it is finished. */
    private void openAt(Route board) {
        services.host().rewriteAddress(board);
        read(board.detail());
    }

    private void read(String text) {
        PuzzleCode.parse(text)
                .ifPresentOrElse(
                        this::openAsChartOrPlain,
                        () -> ask(new ReadRequest(text), reply -> {
                            if (reply instanceof ReadRequest.Read read) {
                                openAsChartOrPlain(read.puzzle());
                            } else {
                                refuse(Opening.Cause.UNREADABLE, ((ReadRequest.Refused) reply)::reason);
                            }
                        }));
    }

    private void openAsChartOrPlain(Puzzle puzzle) {
        Runnable asPlain = () -> openPlain(puzzle, () -> examine(puzzle, Origin.PLAIN));
        if (puzzle.game() != Game.MATHRAX || !knowsAtlas) {
            asPlain.run();
            return;
        }
        services.catalog()
                .atlas(
                        atlas -> atlas.find(puzzle).ifPresentOrElse(this::openAtItsOwnAddress, asPlain),
                        // It may be a chart, and moves saved as a plain board's could then never be opened again.
                        () -> openPlain(puzzle, this::failToLoad));
    }

    private void openAtItsOwnAddress(Chart chart) {
        if (!left) {
            services.host().rewriteAddress(Route.chart(chart.number()));
            open(chart);
        }
    }

    private void openPlain(Puzzle puzzle, Runnable unlessJustDealt) {
        supply.takeFresh(puzzle)
                .ifPresentOrElse(
                        fresh -> begin(fresh.proved(), Origin.PLAIN, liveBoard -> playFresh(liveBoard, fresh)),
                        unlessJustDealt);
    }

    private void examine(Puzzle puzzle, Origin origin) {
        Verdict.Proved kept = services.keptProof(puzzle);
        if (kept != null) {
            begin(kept, origin, this::playExamined);
            return;
        }
        ask(ExamineRequest.of(puzzle, false), verdict -> {
            if (verdict instanceof Verdict.Proved proved) {
                begin(proved, origin, this::playExamined);
            } else {
                show(new Opening.Unplayable(puzzle, (Verdict.Unplayable) verdict));
            }
        });
    }

    private <R> void ask(Request<R> request, Consumer<R> onReply) {
        if (!left) {
            engineCall.ask(request, onReply, this::failToLoad);
        }
    }

    /** The smallest sizes have few puzzles, so a new board may be one that the player has finished before. */
    private PlayPresenter playFresh(LiveBoard liveBoard, BoardSupply.Fresh fresh) {
        justDealt = true;
        if (liveBoard.state() == LiveBoard.State.SOLVED) {
            liveBoard.joinSet("");
        }
        liveBoard.playAgain();
        liveBoard.chooseChallenge(fresh.challenge());
        return new PlayPresenter(services, liveBoard, supply);
    }

    private PlayPresenter playExamined(LiveBoard liveBoard) {
        rating.settle(liveBoard);
        return new PlayPresenter(services, liveBoard, supply);
    }

    private void begin(Verdict.Proved proved, Origin origin, Function<LiveBoard, PlayPresenter> presenter) {
        if (!inView) {
            onceInView = () -> begin(proved, origin, presenter);
        } else if (!left) {
            LiveBoard liveBoard = services.heldFinish()
                    .resume(origin, proved.puzzle())
                    .orElseGet(() -> LiveBoard.open(services.library(), proved, origin));
            services.boardOpened(liveBoard);
            PlayPresenter play = presenter.apply(liveBoard);
            assignmentOf(liveBoard).ifPresent(set -> {
                play.assign(set);
                if (!set.hints()) {
                    // A challenge marks each wrong digit, and so would stand in for Check.
                    liveBoard.leaveChallenge();
                }
            });
            show(new Opening.Open(play));
        }
    }

    /** The address's, which the save then keeps, or else the save's. A finished chart is the atlas's own again. */
    private Optional<Assignment> assignmentOf(LiveBoard liveBoard) {
        if (assignment.isPresent()) {
            liveBoard.joinSet(assignment.get().text());
            return assignment;
        }
        boolean chartPlayedAgain = liveBoard.origin() instanceof Origin.Chart
                && liveBoard.standingFinish().isPresent()
                && liveBoard.state() != LiveBoard.State.SOLVED;
        return chartPlayedAgain ? Optional.empty() : liveBoard.set().flatMap(Assignment::parse);
    }

    private void failToLoad() {
        refuse(Opening.Cause.NOT_LOADED, () -> translated(ShellWords.NOT_LOADED));
    }

    private void refuse(Opening.Cause cause, Supplier<String> reason) {
        show(new Opening.Refused(cause, reason));
    }

    private void show(Opening next) {
        opening = next;
        services.host().redraw();
    }
}
