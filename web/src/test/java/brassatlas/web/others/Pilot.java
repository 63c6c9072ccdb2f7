package brassatlas.web.others;

import java.nio.file.Path;

/** The little that the run in other browsers asks of each. Elements are named by XPath, which both drivers know. */
interface Pilot extends AutoCloseable {
    void open(String url);

    void reload();

    /** Gives the expression's value as text. */
    String evaluate(String expression);

    void click(String xpath);

    void screenshot(Path file);

    @Override
    void close();
}
