package brassatlas.charts;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** The files that a command is given, where {@code -} is standard input. */
final class InputFile {
    private InputFile() {}

    /** What a message calls the file. */
    static String name(String file) {
        return file.equals("-") ? "standard input" : Terminal.oneLine(file);
    }

    /** So many bytes at most. Throws {@link CommandFailure} where it cannot, with {@code missing} for a wrong name. */
    static byte[] head(String file, InputStream standardInput, int bytes, String missing) {
        try {
            if (file.equals("-")) {
                return standardInput.readNBytes(bytes);
            }
            if (Files.isDirectory(Path.of(file))) {
                throw new CommandFailure("This is a folder, not a file.");
            }
            try (InputStream in = Files.newInputStream(Path.of(file))) {
                return in.readNBytes(bytes);
            }
        } catch (NoSuchFileException | InvalidPathException e) {
            throw new CommandFailure(missing);
        } catch (AccessDeniedException e) {
            throw new CommandFailure("There is no permission to read this file.");
        } catch (IOException e) {
            throw new CommandFailure("This file could not be read: " + e.getMessage());
        }
    }
}
