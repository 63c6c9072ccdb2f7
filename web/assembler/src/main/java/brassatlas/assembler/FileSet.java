package brassatlas.assembler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Files in memory, in the order of their paths, which use forward slashes. */
public final class FileSet {
    private static final int FINGERPRINT_BYTES = 6;

    private final Map<String, byte[]> files = new TreeMap<>();

    /** Everything below a folder but hidden files. A folder that does not exist is empty. */
    public static FileSet read(Path folder) throws IOException {
        FileSet set = new FileSet();
        for (Path path : below(folder)) {
            if (Files.isRegularFile(path) && !path.getFileName().toString().startsWith(".")) {
                set.put(folder.relativize(path).toString().replace(File.separatorChar, '/'), Files.readAllBytes(path));
            }
        }
        return set;
    }

    public List<String> paths() {
        return List.copyOf(files.keySet());
    }

    public byte[] bytes(String path) {
        return Objects.requireNonNull(files.get(path), () -> path + " is missing");
    }

    void put(String path, byte[] content) {
        files.put(path, content);
    }

    void put(String path, String text) {
        put(path, text.getBytes(UTF_8));
    }

    void putAll(String folder, FileSet others) {
        others.files.forEach((path, content) -> put(folder + "/" + path, content));
    }

    /** A file's checksum, in the form that {@code fetch} can enforce. */
    String integrity(String path) {
        return "sha256-" + Base64.getEncoder().encodeToString(sha256().digest(bytes(path)));
    }

    /** A short name that changes with any path or content. */
    String fingerprint() {
        MessageDigest digest = sha256();
        files.forEach((path, content) -> {
            digest.update((path + "\n" + content.length + "\n").getBytes(UTF_8));
            digest.update(content);
        });
        return HexFormat.of().formatHex(digest.digest(), 0, FINGERPRINT_BYTES);
    }

    /** Makes these files the folder's only content. */
    public void replace(Path folder) throws IOException {
        for (Path old : below(folder)) {
            Files.delete(old);
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
    }

    /** The folder's content, each child before its parent. */
    private static List<Path> below(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.skip(1).sorted(Comparator.reverseOrder()).toList();
        }
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
