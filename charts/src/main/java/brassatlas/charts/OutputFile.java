package brassatlas.charts;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** A file that a command will write, whole or not at all. */
record OutputFile(Path path) {
    /** Fails at once where the writing would fail after the work. */
    OutputFile {
        Path folder = path.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(path)) {
            throw new CommandFailure(path + " is a folder, not a file.");
        } else if (!Files.isDirectory(folder)) {
            throw new CommandFailure("There is no folder " + folder + ".");
        } else if (!Files.isWritable(folder)) {
            throw new CommandFailure("There is no permission to write in " + folder + ".");
        }
    }

    boolean isAt(Path other) throws IOException {
        return (Files.exists(path) && Files.exists(other))
                ? Files.isSameFile(path, other)
                : path.toAbsolutePath()
                        .normalize()
                        .equals(other.toAbsolutePath().normalize());
    }

    void write(byte[] bytes) throws IOException {
        Path draft = path.resolveSibling("." + ProcessHandle.current().pid() + ".part");
        try {
            Files.move(Files.write(draft, bytes), path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
