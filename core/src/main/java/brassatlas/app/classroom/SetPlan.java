package brassatlas.app.classroom;

import brassatlas.store.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** All that a teacher asks for: each group's sheets, afresh for each week. */
record SetPlan(List<Group> groups, int weeks) {
    static final int MOST_GROUPS = 6;
    static final int MOST_WEEKS = 20;
    static final int LONGEST_NAME = 24;

    /** Thirty pupils with six puzzles a week, for a term. */
    static final int MOST_PUZZLES = 2_400;

    private static final int BATCH_STRIDE = 0x3C6EF373;

    /**
     * Pupils who get the same kinds of puzzle.
     *
     * @param name may be empty
     * @param sheets how many different ones
     */
    record Group(String name, List<SetOrder> kinds, int sheets) {}

    static SetPlan of(SetOrder order) {
        return new SetPlan(List.of(new Group("", List.of(order), 1)), 1);
    }

    static int count(List<SetOrder> kinds) {
        int count = 0;
        for (SetOrder kind : kinds) {
            count += kind.count();
        }
        return count;
    }

    int puzzleCount() {
        return pageCount(1);
    }

    /** Each pupil's sheet starts a page. */
    int pageCount(int perPage) {
        int pages = 0;
        for (Group group : groups) {
            pages += weeks * group.sheets * ((count(group.kinds) + perPage - 1) / perPage);
        }
        return pages;
    }

    /** Week by week, and within a week group by group. */
    List<Batch> batches(int seed) {
        List<Batch> batches = new ArrayList<>();
        for (int i = 0; i < weeks * groups.size(); i++) {
            Group group = groups.get(i % groups.size());
            batches.add(new Batch(group.kinds, group.sheets, seed + i * BATCH_STRIDE, new TreeMap<>()));
        }
        return batches;
    }

    /** The names go in a field of their own, one a line. */
    String names() {
        List<String> names = new ArrayList<>();
        groups.forEach(group -> names.add(group.name));
        return String.join("\n", names);
    }

    void write(LinkNumbers.Writer out) {
        out.number(groups.size());
        for (Group group : groups) {
            Batch.writeKinds(group.kinds, out);
            out.number(group.sheets);
        }
        out.number(weeks);
    }

    static SetPlan read(String names, LinkNumbers.Reader in) {
        Fields lines = new Fields(names, '\n');
        List<Group> groups = new ArrayList<>();
        for (int left = in.between(1, MOST_GROUPS); left > 0; left--) {
            groups.add(new Group(
                    LinkField.cut(lines.text(), LONGEST_NAME), Batch.readKinds(in), in.between(1, Batch.MOST_SHEETS)));
        }
        return new SetPlan(groups, in.between(1, MOST_WEEKS));
    }
}
