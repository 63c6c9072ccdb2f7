package brassatlas.charts.press;

import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The places of the boards on a page, each under its caption.
 *
 * @param tallness the greatest height of a picture, where its width is 1
 */
record Slots(int columns, int rows, float tallness) {
    static final float CAPTION = 17;
    private static final float GAP = 7 * Paper.MILLIMETRE;

    /** The arrangement that makes the boards largest. */
    static Slots best(int perPage, float tallness, Area area) {
        return IntStream.rangeClosed(1, perPage)
                .mapToObj(columns -> new Slots(columns, (perPage + columns - 1) / columns, tallness))
                .max(Comparator.comparingDouble(slots -> slots.side(area)))
                .orElseThrow();
    }

    float side(Area area) {
        float across = (area.width() - (columns - 1) * GAP) / columns;
        float down = (area.height() - (rows - 1) * GAP / 2) / rows - CAPTION;
        return Math.min(across, down / tallness);
    }

    /** The caption and board of a place, counted from 0 in reading order. */
    Area at(int place, Area area) {
        float side = side(area);
        float height = CAPTION + side * tallness;
        int column = PdfPage.isRightToLeft() ? columns - 1 - place % columns : place % columns;
        int row = place / columns;
        return new Area(
                area.left() + offset(column, columns, side, area.width(), GAP),
                area.top() + offset(row, rows, height, area.height(), GAP / 2),
                side,
                height);
    }

    /** What room is left over goes in equal shares around each board. */
    private static float offset(int index, int count, float length, float room, float gap) {
        float spare = (room - count * length - (count - 1) * gap) / count;
        return index * (length + gap + spare) + spare / 2;
    }
}
