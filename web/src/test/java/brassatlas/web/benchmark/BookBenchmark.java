package brassatlas.web.benchmark;

import brassatlas.charts.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times {@code book} with its key, from the start of a JVM that has 256 MB to its end. */
public final class BookBenchmark {
    private static final int MANY = 1000;

    private BookBenchmark() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of("target", "book-benchmark"));
        run(folder, "generate --game calcudoku --size 9 --level medium --seed 1 --count " + MANY);
        List<String> codes = Files.readAllLines(folder.resolve("out.txt"));
        PrintedTable table =
                new PrintedTable("A book of 9x9s and its key, in 256 MB.", List.of("Puzzles", "Seconds", "Book, kB"));
        for (int count : List.of(MANY / 10, MANY)) {
            Files.write(folder.resolve("codes.txt"), codes.subList(0, count));
            long start = System.nanoTime();
            run(folder, "book --out book.pdf --answers key.pdf codes.txt");
            table.row(List.of(
                    String.valueOf(count),
                    PrintedTable.figure((System.nanoTime() - start) / 1e9),
                    PrintedTable.figure(Files.size(folder.resolve("book.pdf")) / 1e3)));
        }
    }

    private static void run(Path folder, String call) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(call.split(" ")));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out.txt").toFile())
                .redirectError(folder.resolve("err.txt").toFile())
                .start();
        if (process.waitFor() != 0) {
            throw new IllegalStateException(call + " failed: " + Files.readString(folder.resolve("err.txt")));
        }
    }
}
