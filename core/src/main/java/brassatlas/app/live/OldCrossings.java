package brassatlas.app.live;

import brassatlas.game.Crossing;
import brassatlas.store.Document;
import brassatlas.store.Fields;
import brassatlas.store.Library;
import brassatlas.store.MalformedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** The first release kept crossings in one document, for the last puzzle that had any: its code, then {@code clue:digits}. */
final class OldCrossings {
    private final Document document;
    private final String code;

    OldCrossings(Library library, String code) {
        this.document = library.document("crossed-out", 1);
        this.code = code;
    }

    /** Moves them into the attempt, if they are this puzzle's. The document goes once {@code stored} says so. */
    void moveInto(LiveAttempt live, BooleanSupplier stored) {
        List<String> words = Fields.split(document.read().orElse(""), ' ');
        if (words.indexOf(code) != 0) {
            return;
        }
        for (String word : words.subList(1, words.size())) {
            parse(word)
                    .filter(crossing -> !live.history().board().isCrossedOut(crossing))
                    .ifPresent(live::apply);
        }
        if (stored.getAsBoolean()) {
            document.delete();
        }
    }

    private static Optional<Crossing> parse(String word) {
        try {
            Fields fields = new Fields(word, ':');
            int clue = fields.number();
            List<Integer> symbols = new ArrayList<>();
            for (char digit : fields.text().toCharArray()) {
                MalformedException.unless(digit >= '1' && digit <= '9');
                symbols.add(digit - '0');
            }
            return Optional.of(new Crossing(clue, symbols));
        } catch (MalformedException e) {
            return Optional.empty();
        }
    }
}
