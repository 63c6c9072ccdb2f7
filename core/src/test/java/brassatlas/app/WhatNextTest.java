package brassatlas.app;

import static org.assertj.core.api.Assertions.assertThat;

import brassatlas.app.live.FakeDevice;
import brassatlas.app.live.LiveBoard;
import brassatlas.app.play.BoardSupply;
import brassatlas.app.play.Opener;
import brassatlas.app.play.Opening;
import brassatlas.engine.DirectEngine;
import brassatlas.game.DailySeries;
import brassatlas.game.Day;
import brassatlas.game.FakeTime;
import brassatlas.proof.Technique;
import brassatlas.proof.Verdict;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.store.Atlas;
import brassatlas.store.Finishes;
import brassatlas.store.Inventory;
import brassatlas.store.Library;
import brassatlas.store.Storage;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WhatNextTest {
    private final TestServices page = new TestServices();
    private final Library library = page.services.library();
    private final Course course = new Course(library);

    @BeforeEach
    void goToADayWithEveryDaily() {
        page.time.shiftWall(FakeTime.DAY
                * (new Day(2026, 12, 25).epochDay() - page.time.today().epochDay()));
    }

    @ParameterizedTest
    @EnumSource(names = {"CALCUDOKU", "MATHRAX"})
    void followingItFromAFirstVisitWalksTheWholePathInSmallSteps(Game game) {
        course.choose(game);
        Verdict.Proved last = FakeDevice.rowsToFill(3, 1);
        for (Stop stop : Stop.path(game)) {
            for (Next.Step step : stop.steps()) {
                assertThat(next()).isEqualTo(step);
                assertThat(new WhatNext(page.services).onPath(game)).contains(step);
                Verdict.Proved board = follow(step, false);
                if (board != null) {
                    assertThat(stepsUp(last, board)).as(stop.id()).isLessThanOrEqualTo(1);
                    last = board;
                }
            }
        }
        assertThat(next()).isEqualTo(new Next.Fresh(game, 6, Level.MASTER, false));
    }

    /** The player starts anywhere, mostly follows the advice, and needs help now and then. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void itNeverLeadsMoreThanOneSizeOrLevelBeyondABoardThatWasSolved(int player) {
        Random random = new Random(player);
        List<Verdict.Proved> solved = new ArrayList<>();
        Next next = next();
        for (int turn = 0; turn < 16; turn++) {
            boolean strays = turn == 0 || random.nextInt(6) == 0;
            Game game = random.nextBoolean() ? Game.MATHRAX : Game.CALCUDOKU;
            List<Next> anywhere = List.of(
                    new Next.Fresh(
                            game, 4 + random.nextInt(2), random.nextBoolean() ? Level.EASY : Level.MEDIUM, false),
                    new Next.AtlasChart(1 + random.nextInt(Atlas.CHART_COUNT), 0),
                    Stop.path(game).get(1 + random.nextInt(16)).steps().get(2),
                    mini());
            Verdict.Proved board = follow(strays ? anywhere.get(random.nextInt(4)) : next, random.nextInt(5) == 0);
            if (board != null) {
                assertThat(strays || solved.stream().anyMatch(earlier -> stepsUp(earlier, board) <= 1))
                        .as("%s at turn %d", next, turn)
                        .isTrue();
                solved.add(board);
            }
            next = next();
        }
    }

    @Test
    void threeComfortableSolvesInARowLeadUpBySizeAndLevelInTurn() {
        List<String> labels = new ArrayList<>();
        follow(new Next.Fresh(Game.CALCUDOKU, 4, Level.EASY, false), true);
        for (int board = 0; board < 9; board++) {
            follow(next(), false);
            labels.add(next().label());
        }
        assertThat(labels)
                .filteredOn(label -> !label.equals("New puzzle"))
                .containsExactly("Try 5×5 Easy", "Try 5×5 Medium", "Try 6×6 Medium");
    }

    @Test
    void anEasyMiniDoesNotLeadToAHardDaily() {
        follow(mini(), false);
        assertThat(next()).isEqualTo(new Next.Fresh(Game.CALCUDOKU, 4, Level.EASY, false));
    }

    @Test
    void aDailyWithinReachFollowsADaily() {
        follow(new Next.Fresh(Game.CALCUDOKU, 7, Level.HARD, false), false);
        follow(mini(), false);
        assertThat(next().route()).isEqualTo(Route.daily(DailySeries.CALCUDOKU, page.time.today()));
    }

    @Test
    void stallingLeadsToTheLessonThenItsDrillsAndThenBackToPlay() {
        Next.Fresh hard = new Next.Fresh(Game.CALCUDOKU, 5, Level.HARD, false);
        follow(hard, true);
        assertThat(next()).isEqualTo(hard);
        library.document("stalls", 1)
                .write(
                        "a 2 calcudoku/arrangements/1 calcudoku/arrangements/2\nb 1 calcudoku/arrangements/1 calcudoku/arrangements/9\n");
        Stop stop = Stop.of(Game.CALCUDOKU, Technique.LINE_ARRANGEMENTS);
        for (Next step : List.of(new Next.Lesson(stop), new Next.Drills(stop))) {
            assertThat(next()).isEqualTo(step);
            follow(step, false);
        }
        assertThat(next()).isEqualTo(hard);
    }

    @Test
    void onlyAnUnaidedSolveTicksTheStopsOfLowerLevels() {
        Next.Fresh hard = new Next.Fresh(Game.CALCUDOKU, 5, Level.HARD, false);
        follow(hard, true);
        assertThat(stopAhead(Game.CALCUDOKU)).isEqualTo("lines");
        follow(hard, false);
        assertThat(stopAhead(Game.CALCUDOKU)).isEqualTo("arrangements");
        assertThat(stopAhead(Game.MATHRAX)).isEqualTo("lines");
    }

    @Test
    void progressFromBeforeThePathCarriesOver() {
        library.document("first-mathrax", 1).write("done");
        library.document("course", 1).write("only-candidate/calcudoku=3");
        WhatNext whatNext = new WhatNext(page.services);
        assertThat(whatNext.in(Game.MATHRAX))
                .isEqualTo(new Next.Drills(Stop.path(Game.MATHRAX).get(1)));
        assertThat(whatNext.in(Game.CALCUDOKU))
                .isEqualTo(Stop.of(Game.CALCUDOKU, Technique.ONLY_CANDIDATE)
                        .steps()
                        .get(2));
    }

    @Test
    void aRuleThatWasDoneBeforeRulesHadDrillsStaysTicked() {
        List<Stop> stops = Stop.path(Game.CALCUDOKU);
        for (Stop stop : stops.subList(0, 2)) {
            stop.steps().stream().filter(step -> !(step instanceof Next.Drills)).forEach(step -> follow(step, false));
        }

        assertThat(next()).isEqualTo(new Next.Lesson(stops.get(2)));
        assertThat(stops)
                .filteredOn(new WhatNext(page.services).path(Game.CALCUDOKU)::isTicked)
                .isEqualTo(stops.subList(0, 2));
    }

    @Test
    void amongManyFinishesItReadsOnlyTheLatestAndAnOldSolveStillTicksItsStops() {
        follow(new Next.Fresh(Game.CALCUDOKU, 5, Level.HARD, false), false);
        for (int board = 0; board < 60; board++) {
            follow(new Next.Fresh(Game.CALCUDOKU, 4, Level.EASY, false), true);
        }
        Set<String> read = new HashSet<>();
        Storage watched = (Storage) Proxy.newProxyInstance(
                Storage.class.getClassLoader(), new Class<?>[] {Storage.class}, (proxy, method, arguments) -> {
                    read.add(Arrays.toString(arguments));
                    return method.invoke(page.storage, arguments);
                });
        WhatNext whatNext = new WhatNext(page.services, new Finishes(new Library(watched, page.time)));

        assertThat(whatNext.next()).isEqualTo(new Next.Fresh(Game.CALCUDOKU, 4, Level.EASY, false));
        assertThat(whatNext.in(Game.MATHRAX)).isInstanceOf(Next.Lesson.class);
        assertThat(read).hasSizeBetween(24, 50);
        assertThat(stopAhead(Game.CALCUDOKU)).isEqualTo("arrangements");
    }

    @Test
    void deletingTheLatestFinishesBringsOlderOnesBackIntoView() {
        follow(new Next.Fresh(Game.CALCUDOKU, 5, Level.HARD, false), false);
        for (int board = 0; board < 24; board++) {
            follow(new Next.Fresh(Game.CALCUDOKU, 4, Level.EASY, false), true);
        }
        new Inventory(library).names(save -> save.level() == Level.EASY).forEach(library::delete);

        assertThat(next()).isEqualTo(new Next.Fresh(Game.CALCUDOKU, 5, Level.HARD, false));
    }

    private String stopAhead(Game game) {
        return new WhatNext(page.services).onPath(game).orElseThrow().stop().id();
    }

    private Next next() {
        return new WhatNext(page.services).next();
    }

    private Next mini() {
        List<Next> found = new ArrayList<>();
        page.services
                .catalog()
                .daily(
                        DailySeries.MINI,
                        page.time.today(),
                        daily -> found.add(new Next.TodaysDaily(DailySeries.MINI, daily.orElseThrow())),
                        () -> {});
        return found.get(0);
    }

    private static int stepsUp(Verdict.Proved from, Verdict.Proved to) {
        return Math.max(0, to.puzzle().size() - from.puzzle().size())
                + Math.max(0, to.level().compareTo(from.level()));
    }

    /** Does the lesson or the drills, or opens the route as the page would and solves its board. */
    private Verdict.@Nullable Proved follow(Next next, boolean withHelp) {
        if (next instanceof Next.Lesson lesson) {
            course.noteLesson(lesson.stop());
            return null;
        }
        if (next instanceof Next.Drills drills) {
            IntStream.range(0, Course.DRILLS_TO_LEARN).forEach(drill -> course.countSolved(drills.stop()));
            return null;
        }
        Opener opener = new Opener(page.services, new BoardSupply(page.services, new DirectEngine()), next.route());
        opener.start();
        page.engine.replyToAll();
        LiveBoard board = ((Opening.Open) opener.opening()).play().liveBoard();
        if (withHelp) {
            board.noteHint();
        }
        for (int cell = 0; cell < board.board().puzzle().cellCount(); cell++) {
            if (board.board().digit(cell) == 0) {
                page.time.pass(FakeTime.SECOND);
                board.play(FakeDevice.entry(cell, board.proved().answer().digit(cell)));
            }
        }
        opener.leave(Place.HOME.route());
        return board.proved();
    }
}
