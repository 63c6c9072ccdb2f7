/** Drives the built site in a real browser. */
@NullMarked
package brassatlas.web.browser;

import org.jspecify.annotations.NullMarked;
