package brassatlas.game;

/** A verified time on a chart, and the name that it was claimed under. */
public record KnownTime(int chart, int millis, String name) {}
