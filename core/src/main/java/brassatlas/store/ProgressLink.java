package brassatlas.store;

import brassatlas.format.Bits;
import brassatlas.puzzle.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One board's progress as the end of a link, in letters and digits: a version, the save's line without its moves, the
 * moves as {@link JournalBits}, and a check. It is read as the progress file that says the same.
 */
public final class ProgressLink {
    /** In characters, which is over 2,000 moves. */
    public static final int MAX_LENGTH = 8_000;

    private static final char VERSION = '1';
    private static final int CHARACTER_WIDTH = 7;

    /** A board in play gives up the milliseconds of its moves, to keep its link short. */
    private static final int TICK_IN_PLAY = 100;

    private ProgressLink() {}

    /** Empty where it would be too long. A finished save brings its replay along, if it is given with its journal. */
    public static Optional<String> write(Save save) {
        Journal journal = save.journal();
        if (journal.events().size() > MAX_LENGTH) {
            return Optional.empty();
        }
        Bits bits = new Bits();
        // The moves lead to the digits, and the link has a check of its own.
        String line = Packed.body(SaveText.recorded(save.with(journal.isEmpty() ? save.digits() : "", Journal.EMPTY)));
        bits.putNumber(line.length(), CHARACTER_WIDTH);
        for (int i = 0; i < line.length(); i++) {
            bits.putNumber(line.charAt(i), CHARACTER_WIDTH);
        }
        journalBits(bits, save, save.puzzle()).write(journal);
        String link = Packed.checked(VERSION + bits.spell());
        return link.length() <= MAX_LENGTH ? Optional.of(link) : Optional.empty();
    }

    /** As a file that has a fault, where the link cannot be read. */
    public static ImportedFile read(String link) {
        if (link.length() > MAX_LENGTH || link.length() <= Packed.CHECK_LENGTH || !Packed.isChecked(link)) {
            return ImportedFile.refused(ImportedFile.Fault.DAMAGED);
        }
        if (link.charAt(0) != VERSION) {
            return ImportedFile.refused(ImportedFile.Fault.NEWER);
        }
        return MalformedException.orEmpty(() -> file(Packed.body(link).substring(1)))
                .orElseGet(() -> ImportedFile.refused(ImportedFile.Fault.DAMAGED));
    }

    private static ImportedFile file(String spelling) {
        MalformedException.unless(Bits.isSpelling(spelling));
        Bits bits = Bits.spelled(spelling);
        String line = Packed.checked(line(bits));
        if (SaveText.fault(line) == SaveStatus.NEWER) {
            return ImportedFile.refused(ImportedFile.Fault.NEWER);
        }
        Save head = SaveText.read(line, SaveText.Journals.TAIL_ONLY);
        JournalBits moves = journalBits(bits, head, head.puzzle());
        Journal journal = moves.read();
        Save save = head.with(
                journal.isEmpty() ? head.digits() : moves.board().digits().toString(), journal);
        List<String> lines = new ArrayList<>(List.of(Backup.SAVE + SaveText.whole(save)));
        if (save.recordsItsFinish()) {
            lines.add(Backup.REPLAY + SaveText.recorded(save));
        }
        return ImportedFile.read(
                Backup.named(save.name(), Backup.ONE_BOARD, lines).text());
    }

    private static String line(Bits bits) {
        StringBuilder line = new StringBuilder();
        for (int left = bits.takeNumber(CHARACTER_WIDTH); left > 0; left--) {
            line.append((char) bits.takeNumber(CHARACTER_WIDTH));
            MalformedException.unless(!bits.ranOut());
        }
        return line.toString();
    }

    /** A finish keeps its exact times, since the last of them is its result. */
    private static JournalBits journalBits(Bits bits, Save save, Puzzle puzzle) {
        return new JournalBits(bits, puzzle, save.attempt().isSolved() ? 1 : TICK_IN_PLAY);
    }
}
