package brassatlas.scan.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The connected patches of a plane that are above some level. They are gathered as runs along its rows. */
final class Blobs {
    private final Plane plane;
    private int count;
    private int[] rows = new int[1024];
    private int[] starts = new int[1024];
    private int[] ends = new int[1024];

    /** Leads from each run towards the first run of its patch. */
    private int[] parents = new int[1024];

    Blobs(Plane plane, int level) {
        this.plane = plane;
        int above = 0;
        for (int y = 0; y < plane.height; y++) {
            int firstOfRow = count;
            int x = 0;
            while (x < plane.width) {
                int start = x;
                while (x < plane.width && plane.get(y * plane.width + x) > level) {
                    x++;
                }
                if (x > start) {
                    add(y, start, x);
                    while (above < firstOfRow && ends[above] < start) {
                        above++;
                    }
                    for (int run = above; run < firstOfRow && starts[run] <= x; run++) {
                        join(run, count - 1);
                    }
                }
                x++;
            }
            above = firstOfRow;
        }
    }

    /** The outlines, in the picture's pixels, of the patches that are at least so many of them high and wide. */
    List<Hull> hulls(int least) {
        int[] lastRows = new int[count];
        int[] lefts = Arrays.copyOf(starts, count);
        int[] rights = new int[count];
        int[] nextRuns = new int[count];
        for (int run = count - 1; run >= 0; run--) {
            int first = firstRun(run);
            lastRows[first] = Math.max(lastRows[first], rows[run]);
            lefts[first] = Math.min(lefts[first], starts[run]);
            rights[first] = Math.max(rights[first], ends[run]);
            if (run != first) {
                nextRuns[run] = nextRuns[first];
                nextRuns[first] = run;
            }
        }
        List<Hull> hulls = new ArrayList<>();
        for (int run = 0; run < count; run++) {
            int extent = Math.min(lastRows[run] + 1 - rows[run], rights[run] - lefts[run]);
            if (parents[run] == run && extent * plane.scale >= least) {
                hulls.add(hull(run, nextRuns));
            }
        }
        return hulls;
    }

    private Hull hull(int firstRun, int[] nextRuns) {
        List<PixelPoint> points = new ArrayList<>();
        int row = -1;
        int run = firstRun;
        do {
            int next = nextRuns[run];
            double y = (rows[run] + 0.5) * plane.scale;
            if (rows[run] != row) {
                points.add(new PixelPoint((starts[run] + 0.5) * plane.scale, y));
            }
            if (next == 0 || rows[next] != rows[run]) {
                points.add(new PixelPoint((ends[run] - 0.5) * plane.scale, y));
            }
            row = rows[run];
            run = next;
        } while (run != 0);
        return new Hull(points);
    }

    private void add(int row, int start, int end) {
        if (count == rows.length) {
            rows = Arrays.copyOf(rows, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count);
            ends = Arrays.copyOf(ends, 2 * count);
            parents = Arrays.copyOf(parents, 2 * count);
        }
        rows[count] = row;
        starts[count] = start;
        ends[count] = end;
        parents[count] = count;
        count++;
    }

    private void join(int run, int other) {
        int one = firstRun(run);
        int two = firstRun(other);
        parents[Math.max(one, two)] = Math.min(one, two);
    }

    private int firstRun(int run) {
        int first = run;
        while (parents[first] != first) {
            parents[first] = parents[parents[first]];
            first = parents[first];
        }
        return first;
    }
}
