/** Saving, importing, claims and calendars in a real browser. */
@NullMarked
package brassatlas.web.saves;

import org.jspecify.annotations.NullMarked;
