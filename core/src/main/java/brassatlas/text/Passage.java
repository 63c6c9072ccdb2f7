package brassatlas.text;

/** A short heading and the sentences under it. */
public record Passage(String title, String text) {}
