package brassatlas.solver;

/** The rules that look at one line at a time. */
abstract class LineRule implements Rule {
    @Override
    public final void scan(Position position, int since, FoundSteps found) {
        for (int line = 0; line < position.lines.count; line++) {
            if (position.lineChangedAt[line] > since) {
                scanLine(position, line, found);
            }
        }
    }

    abstract void scanLine(Position position, int line, FoundSteps found);
}
