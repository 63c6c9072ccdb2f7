/** The worksheet screens: the form, and a set's pages. */
@NullMarked
package brassatlas.web.worksheet;

import org.jspecify.annotations.NullMarked;
