package brassatlas.app.learn;

import static brassatlas.text.Message.translated;

import brassatlas.app.Place;
import brassatlas.app.Route;
import brassatlas.puzzle.Game;
import brassatlas.text.HelpWords;
import brassatlas.text.HomeWords;
import brassatlas.text.PuzzleWords;
import brassatlas.text.RuleWords;
import brassatlas.text.ShellWords;
import java.util.Optional;

/** The pages of the help. */
public enum Chapter {
    MATHRAX(Game.MATHRAX),
    CALCUDOKU(Game.CALCUDOKU),
    SEALED(Game.SEALED),
    ABOUT(Game.MATHRAX);

    /** What its Play button leads to. */
    private final Game game;

    Chapter(Game game) {
        this.game = game;
    }

    /** Plain {@code #/help} is the first chapter. */
    public static Optional<Chapter> at(Route route) {
        for (Chapter chapter : values()) {
            if (chapter.route().equals(route)) {
                return Optional.of(chapter);
            }
        }
        return route.equals(Place.HELP.route()) ? Optional.of(MATHRAX) : Optional.empty();
    }

    public Route route() {
        return this == ABOUT ? Place.ABOUT.route() : Place.HELP.route(game.id());
    }

    public Route play() {
        return Route.game(game);
    }

    public String label() {
        return this == ABOUT ? translated(HomeWords.ABOUT) : PuzzleWords.game(game);
    }

    public String title() {
        return this == ABOUT ? label() : translated(RuleWords.HOW_TO_PLAY);
    }

    public String subtitle() {
        return this == ABOUT ? translated(ShellWords.NAME) : label();
    }

    public String tabTitle() {
        return this == ABOUT ? label() : HelpWords.howToPlay(label());
    }

    public String playLabel() {
        return this == ABOUT ? translated(HelpWords.OPEN_ATLAS) : HelpWords.play(label());
    }
}
