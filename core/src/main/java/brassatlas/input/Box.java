package brassatlas.input;

import java.util.List;
import java.util.OptionalInt;

/** A control's place on screen, for moving the focus with the D-pad. */
public record Box(double left, double top, double width, double height) {
    /** Drifting sideways counts this much more than going straight on. */
    private static final double SIDEWAYS_COST = 3;
    /** Left and right keep to their row while it has anything more, however far off. */
    private static final double OTHER_ROW_COST = 10_000;

    /** Breaks ties between boxes that are equally near. */
    private static final double OFF_CENTRE_COST = 0.05;
    /** Neighbours may overlap by a rounded pixel or a border. */
    private static final double OVERLAP = 3;

    /** The index of the nearest box that lies wholly in the direction. */
    public OptionalInt nearest(List<Box> boxes, Direction direction) {
        OptionalInt nearest = OptionalInt.empty();
        double least = Double.MAX_VALUE;
        boolean level = direction.dy() == 0;
        for (int i = 0; i < boxes.size(); i++) {
            Box box = boxes.get(i);
            double dx = box.left + box.width / 2 - left - width / 2;
            double dy = box.top + box.height / 2 - top - height / 2;
            double reachX = (box.width + width) / 2;
            double reachY = (box.height + height) / 2;
            double ahead = level ? dx * direction.dx() - reachX : dy * direction.dy() - reachY;
            double offCentre = Math.abs(level ? dy : dx);
            double sideways = Math.max(0, offCentre - (level ? reachY : reachX));
            double cost = ahead
                    + SIDEWAYS_COST * sideways
                    + OFF_CENTRE_COST * offCentre
                    + (level && sideways > 0 ? OTHER_ROW_COST : 0);
            if (ahead > -OVERLAP && cost < least) {
                least = cost;
                nearest = OptionalInt.of(i);
            }
        }
        return nearest;
    }
}
