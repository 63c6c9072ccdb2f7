package brassatlas.app;

import brassatlas.proof.Technique;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Level;
import brassatlas.text.PathWords;
import brassatlas.text.TechniqueWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One idea on a game's path: a rule, or a technique.
 *
 * @param id its name in routes and in stored progress; a technique's own, where it teaches one
 * @param sign what its star shows
 * @param boards the codes of boards that need this idea and none that comes later
 */
public record Stop(Game game, String id, String sign, List<String> boards) {
    private static final List<Stop> CAGES = List.of(
            cages("lines", "1 2"),
            cages("sums", "5+", "1c4A03a1woohSMBZw", "1c44AA21Mwoc7QgjH2"),
            cages("differences", "1−", "1c4M41i20MceCj0viu", "1c441EFb4x4yhIq6r"),
            cages("products", "2÷", "1c4o22Q28AqdFz18s", "1c4s0aAs1cw9c6gnoB"),
            cages("repeats", "2 2", "1c4sw2MhwUvsjpASM", "1c4l08jr5wQRhdKNN"),
            cages("only-candidate", "123", "1c5q02219AEmDoyI1gm570tDj", "1c5AI00wO5cIp4U2B2o6k8gMhM"),
            cages("combinations", "12×", "1c5C8AwiOh8jjBmo2ydb1wNGw", "1c5ma4i8OkIhs8Uy5kXxE4UgR"),
            cages("only-place", "?", "1c5l152acA8Q7AaDGH74a6f2U", "1c5Aig5F8FIm7QGyqi7Cg0YVr"),
            cages("current-combinations", "7+", "1c5yaAbcOEakBn4ncI4da5c", "1c5j6O83R8ak7iCRiW9LwD8a"),
            cages("arrangements", "2 5", "1c5GkO94EAdzqEAYeR5QAEDQ", "1c5n0FgCOAak7Tq2y2u0AKFg"),
            cages("clue-claims", "30×", "1c5Ggyj8EVg9Wuahgsi8kfHU", "1c5iiFk4kBc3y9Uzj1n3igHyB"),
            cages("line-claims", "6", "1c5G4Qh8Go9Eyh54jM3kUgi5m", "1c6W08Hcykgid40bFl25WQAr5E2Z60q5R"),
            cages("line-sums", "21", "1c6b911FoIxiiq6q3SGQd43J9Uy4wClA", "1c6O9aha7kAat2q8MUkww94G4q872Nw3Al"),
            cages("line-products", "720", "1c6T10FG2wOkz44mDkpexdU0U9IMG0XM1", "1c6jh2aH0wImjj10PkFaNT8vFd8DwXts"),
            cages("crossing-lines", "X", "1c6Ohy9bak0Pm3xSBxr6kUlcF5eQcjFA", "1c6G0GIhap2ajqiB8EoaE2r6qS9F05mw"),
            cages("clue-pairs", "&", "1c6ni11IM4qEB92T24P60QmaGwDlek8qW", "1c6C6iNa8hji996moi7FOh70rEr6Dw6OF"),
            cages("trial", "!", "1c6Exk9d0AIi9r69GylaQIeay2u8Dgu8w", "1c6IEkCs8G19ikUoaI0e4GjjANJq3wJjA"));
    private static final List<Stop> SEALS = List.of(
            seals("lines", "1 2"),
            seals("sums", "5+", "1m40gR11h10uQx", "1m40L022Ec0qwW"),
            seals("differences", "1−", "1m480E4Agp1goIK", "1m4k00wIF9089g"),
            seals("products", "4×", "1m403Msa8IOgt1s", "1m40w44EEwIweJX"),
            seals("parity", "E O", "1m440s8a6FgMfC", "1m4cU0Uio8UfcW"),
            seals("only-candidate", "123", "1m5k0o0N9gkgiA4wXgaFk", "1m500mg6m0gogvg2yz"),
            seals("combinations", "4+", "1m500m1o0iX8wGy099u", "1m500010kii4I98lD5"),
            seals("only-place", "?", "1m500g0k1h8cb80ouU", "1m5000M0wNh709oWK1"),
            seals("current-combinations", "7+", "1m5000009fiq8gqiTeE", "1m500090kggqiwMAwoZ7"),
            seals("arrangements", "2 5", "1m51w000wEQwM987Ji", "1m5050008a1heAwuGk"),
            seals("clue-claims", "2", "1m500002OAMpaEw06Uw", "1m52w001h02mwVbbrZ"),
            seals("line-claims", "6", "1m50000gsgo3A5B01VZ", "1m6I000001q9wmGc0U24wngF"),
            seals("line-sums", "21", "1m6i00I0001hymd2C0J0CNx", "1m60000000e47gyOkMEwpgZ"),
            seals("line-products", "720", "1m602w0000242zb8diOz018T", "1m6000000099q8fhwqEMg2C"),
            seals("crossing-lines", "X", "1m6000006wBHn047kM5EmuC", "1m60001000JKac1E8d90gtz"),
            seals("clue-pairs", "&", "1m6000000wNhBI06QoJ9o5zF", "1m60000003Gdb75F1M4AGM9"),
            seals("trial", "!", "1m60000000iOziMaowUIwbaB", "1m60000002QRO20UixhwpTp"));

    /** In order. Sealed cages has one stop, since the other two paths teach all its techniques. */
    public static List<Stop> path(Game game) {
        return switch (game) {
            case CALCUDOKU -> CAGES;
            case MATHRAX -> SEALS;
            case SEALED -> List.of(new Stop(game, "both", "", List.of()));
        };
    }

    /** The step at an address. A technique's may leave out its game, or name Sealed cages for the cages' track. */
    public static Optional<Next.Step> stepAt(Route route, Game usualTrack) {
        for (Game game : Game.values()) {
            for (Stop stop : path(game)) {
                for (Next.Step step : stop.steps()) {
                    if (step.route().equals(route) || (!stop.isRule() && isAlias(route, step, usualTrack))) {
                        return Optional.of(step);
                    }
                }
            }
        }
        return Optional.empty();
    }

    public static Stop of(Game track, Technique technique) {
        for (Stop stop : track == Game.MATHRAX ? SEALS : CAGES) {
            if (stop.id.equals(technique.id())) {
                return stop;
            }
        }
        throw new IllegalArgumentException("No stop teaches " + technique.id());
    }

    /** Empty where it teaches a rule. */
    public Optional<Technique> technique() {
        return Technique.withId(id);
    }

    public boolean isRule() {
        return technique().isEmpty();
    }

    /** That of its boards. */
    public Level level() {
        return technique().map(Technique::level).orElse(Level.EASY);
    }

    public String name() {
        return technique().map(TechniqueWords::name).orElseGet(() -> PathWords.rule(id, game));
    }

    /** The lesson, the drills and the boards. Sealed cages, which has no path, has the lesson alone. */
    public List<Next.Step> steps() {
        List<Next.Step> steps = new ArrayList<>(List.of(new Next.Lesson(this)));
        if (game != Game.SEALED) {
            steps.add(new Next.Drills(this));
        }
        boards.forEach(code -> steps.add(new Next.PathBoard(this, code)));
        return steps;
    }

    private static boolean isAlias(Route route, Next.Step step, Game usualTrack) {
        Game game = step.stop().game;
        String own = step.route().href();
        String track = "/" + game.id();
        return (game == usualTrack && route.href().equals(own.replace(track, "")))
                || (game == Game.CALCUDOKU && route.href().equals(own.replace(track, "/" + Game.SEALED.id())));
    }

    private static Stop cages(String id, String sign, String... boards) {
        return new Stop(Game.CALCUDOKU, id, sign, List.of(boards));
    }

    private static Stop seals(String id, String sign, String... boards) {
        return new Stop(Game.MATHRAX, id, sign, List.of(boards));
    }
}
