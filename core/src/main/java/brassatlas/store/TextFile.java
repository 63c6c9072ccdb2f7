package brassatlas.store;

/** Something for the player to download, as UTF-8 plain text. */
public record TextFile(String name, String text) {}
