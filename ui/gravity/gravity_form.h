#pragma once

class QWidget;

namespace driftless {

class Document;
class NodeForm;
class Playback;

/// The form of the gravity system, without its list of bodies, and with the thresholds' energies, their band
/// and a button for Generate.
NodeForm* makeGravityForm(Document& document, Playback& playback, QWidget* parent);

} // namespace driftless
