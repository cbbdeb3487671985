package scenelens.ui.wizard;

import java.util.List;
import scenelens.option.Settings;

/**
 * What a wizard offers, and how it starts.
 *
 * @param title such as "Export SVG"
 * @param firstExtension that of the format which is chosen at first
 */
record Setup(String title, List<Page> pages, List<OutputFormat> formats, String firstExtension, Settings initial) {}
