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

/** The pages of the handbook. */
public enum Chapter {
    MATHRAX,
    CALCUDOKU,
    SEALED,
    ABOUT;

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
        return switch (this) {
            case MATHRAX -> Place.HELP.route(Game.MATHRAX.id());
            case CALCUDOKU -> Place.HELP.route(Game.CALCUDOKU.id());
            case SEALED -> Place.HELP.route(Game.SEALED.id());
            case ABOUT -> Place.ABOUT.route();
        };
    }

    /** Where its Play button leads. */
    public Route play() {
        return switch (this) {
            case MATHRAX, ABOUT -> Place.MATHRAX.route();
            case CALCUDOKU -> Place.CALCUDOKU.route();
            case SEALED -> Place.SEALED.route();
        };
    }

    public String label() {
        return switch (this) {
            case MATHRAX -> PuzzleWords.game(Game.MATHRAX);
            case CALCUDOKU -> PuzzleWords.game(Game.CALCUDOKU);
            case SEALED -> PuzzleWords.game(Game.SEALED);
            case ABOUT -> translated(HomeWords.ABOUT);
        };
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

    /** What its Play button says. */
    public String invitation() {
        return this == ABOUT ? translated(HelpWords.OPEN_ATLAS) : HelpWords.play(label());
    }
}
