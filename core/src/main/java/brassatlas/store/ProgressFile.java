package brassatlas.store;

import java.util.List;

/** The file that carries one board or everything: a title line, then one checked line for each thing. */
public final class ProgressFile {
    static final String TITLE = "Brass Atlas ";
    static final String PROGRESS = "progress";
    static final String BACKUP = "backup";
    static final int VERSION = 1;
    static final String SAVE = "save ";
    static final String REPLAY = "replay ";
    /** The last line, by which a file that was cut short is known. */
    static final String END = "end";

    private ProgressFile() {}

    public static TextFile of(Save save) {
        return ofLines(save.name(), List.of(SAVE + SaveText.whole(save)));
    }

    static TextFile ofLines(String name, List<String> lines) {
        return new TextFile("brass-atlas-" + name + ".txt", text(PROGRESS, lines));
    }

    static String text(String kind, List<String> lines) {
        StringBuilder text = new StringBuilder(TITLE + kind + " " + VERSION + "\n");
        for (String line : lines) {
            text.append(line).append('\n');
        }
        return text.append(END).append('\n').toString();
    }
}
