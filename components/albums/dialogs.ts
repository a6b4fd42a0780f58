"use client";

import { dialogOnDemand } from "@/components/ui/on-demand";

export const ConfirmModal = dialogOnDemand(
  async () => (await import("@/components/ui/confirm-modal")).ConfirmModal,
);
export const CaptionModal = dialogOnDemand(
  async () => (await import("./caption-modal")).CaptionModal,
);
export const ChooseAlbumsModal = dialogOnDemand(
  async () => (await import("./choose-albums-modal")).ChooseAlbumsModal,
);
export const AlbumNameModal = dialogOnDemand(
  async () => (await import("./album-name-modal")).AlbumNameModal,
);
export const AddPhotosModal = dialogOnDemand(
  async () => (await import("./add-photos-modal")).AddPhotosModal,
);
export const ShareAlbumModal = dialogOnDemand(
  async () => (await import("./share-album-modal")).ShareAlbumModal,
);
export const NameFacesModal = dialogOnDemand(
  async () => (await import("./faces/name-faces-modal")).NameFacesModal,
);
export const AllPhotosModal = dialogOnDemand(
  async () => (await import("./shared/all-photos-modal")).AllPhotosModal,
);
export const SuggestModal = dialogOnDemand(
  async () => (await import("./shared/suggest-modal")).SuggestModal,
);
