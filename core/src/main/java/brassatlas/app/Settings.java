package brassatlas.app;

import static brassatlas.text.Message.translated;

import brassatlas.input.InputStyle;
import brassatlas.puzzle.Game;
import brassatlas.puzzle.Signs;
import brassatlas.store.Document;
import brassatlas.store.Fields;
import brassatlas.store.Library;
import brassatlas.text.Language;
import brassatlas.text.Message;
import brassatlas.text.SettingsWords;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The player's settings. They are stored as one word for each choice that differs from the default. */
public final class Settings {
    private static final int VERSION = 1;
    private static final String LANGUAGE = "language-";
    private static final List<String> SIGN_WORDS = List.of("own-signs", "dot", "colon", "slash");

    /** The colours of the page. */
    public enum Theme {
        SYSTEM,
        DAY,
        NIGHT;

        public String label() {
            return translated(
                    switch (this) {
                        case SYSTEM -> SettingsWords.SYSTEM;
                        case DAY -> SettingsWords.DAY;
                        case NIGHT -> SettingsWords.NIGHT;
                    });
        }
    }

    /** Which input style to use. */
    public enum Input {
        BY_GAME,
        DIGIT_FIRST,
        CELL_FIRST;

        public String label() {
            return translated(
                    switch (this) {
                        case BY_GAME -> SettingsWords.BY_GAME;
                        case DIGIT_FIRST -> SettingsWords.DIGIT_FIRST;
                        case CELL_FIRST -> SettingsWords.CELL_FIRST;
                    });
        }
    }

    /** The settings that are on or off, in the order that the Settings dialog lists them. */
    public enum Switch {
        MARK_CLASHES("no-clash-marks", true),
        NOTE_CLEANUP("no-note-cleanup", true),
        SHOW_CLOCK("no-clock", true),
        LETTER_SHORTCUTS("no-shortcuts", true),
        HAPTICS("haptics", false),
        SOUND("sound", false);

        private final String word;
        private final boolean onByDefault;

        /**
         * @param word is stored while the setting differs from its default, so it names that state. It has no space,
         *     belongs to no other setting, and never changes once released.
         */
        Switch(String word, boolean onByDefault) {
            this.word = word;
            this.onByDefault = onByDefault;
        }

        public String label() {
            return translated(
                    switch (this) {
                        case MARK_CLASHES -> SettingsWords.MARK_CLASHES;
                        case NOTE_CLEANUP -> SettingsWords.NOTE_CLEANUP;
                        case SHOW_CLOCK -> SettingsWords.SHOW_CLOCK;

                        case LETTER_SHORTCUTS -> SettingsWords.LETTER_SHORTCUTS;
                        case SOUND -> SettingsWords.SOUND;
                        case HAPTICS -> SettingsWords.HAPTICS;
                    });
        }
    }

    private final Document document;
    private List<String> words = List.of();

    public Settings(Library library) {
        document = library.document("settings", VERSION);
        reload();
    }

    /** Takes over what another tab, or a restored backup, has stored. */
    public void reload() {
        words = Fields.split(document.read().orElse(""), ' ');
    }

    public boolean isOn(Switch setting) {
        return words.contains(setting.word) != setting.onByDefault;
    }

    public void set(Switch setting, boolean on) {
        store(List.of(setting.word), on == setting.onByDefault ? "" : setting.word);
    }

    public Theme theme() {
        return words.contains("day") ? Theme.DAY : words.contains("night") ? Theme.NIGHT : Theme.SYSTEM;
    }

    public void set(Theme theme) {
        store(List.of("day", "night"), theme == Theme.DAY ? "day" : theme == Theme.NIGHT ? "night" : "");
    }

    public Input input() {
        return words.contains("digit-first")
                ? Input.DIGIT_FIRST
                : words.contains("cell-first") ? Input.CELL_FIRST : Input.BY_GAME;
    }

    public void set(Input input) {
        String word = input == Input.DIGIT_FIRST ? "digit-first" : input == Input.CELL_FIRST ? "cell-first" : "";
        store(List.of("digit-first", "cell-first"), word);
    }

    /** Empty until one is chosen. */
    public Optional<Language> language() {
        for (Language language : Language.ALL) {
            if (words.contains(LANGUAGE + language.code())) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    public void set(Language chosen) {
        List<String> all = new ArrayList<>();
        Language.ALL.forEach(language -> all.add(LANGUAGE + language.code()));
        store(all, LANGUAGE + chosen.code());
    }

    /** Those of the language's region, until others are chosen. */
    public Signs signs() {
        if (Collections.disjoint(words, SIGN_WORDS)) {
            return Signs.usualIn(Message.translation().region());
        }
        char divide = words.contains("slash") ? '/' : words.contains("colon") ? ':' : '÷';
        return new Signs(words.contains("dot") ? '·' : '×', divide);
    }

    public void set(Signs signs) {
        String divide = signs.divide() == '/' ? "slash" : signs.divide() == ':' ? "colon" : "";
        store(SIGN_WORDS, "own-signs", signs.times() == '·' ? "dot" : "", divide);
    }

    public InputStyle styleFor(Game game) {
        boolean digitFirst = input() == Input.BY_GAME ? game == Game.MATHRAX : input() == Input.DIGIT_FIRST;
        return digitFirst ? InputStyle.DIGIT_FIRST : InputStyle.CELL_FIRST;
    }

    /** Puts the chosen words in the place of one setting's, in one write. Words that this version does not know are kept. */
    private void store(List<String> replaced, String... chosen) {
        reload();
        List<String> changed = new ArrayList<>(words);
        changed.removeAll(replaced);
        changed.addAll(List.of(chosen));
        changed.removeIf(String::isEmpty);
        words = changed;
        document.write(String.join(" ", changed));
    }
}
